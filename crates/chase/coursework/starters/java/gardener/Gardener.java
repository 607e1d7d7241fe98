import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * Your gardener. Improve this file; Main.java does the rest, and makes a new one for each game.
 *
 * <p>Use System.out.println freely: it goes to stderr.
 */
public class Gardener {
    private static final String GOALS = "FH>";
    private static final String IN_THE_WAY = "TOD<";

    /**
     * Returns "UP", "DOWN", "LEFT", "RIGHT" or "WAIT". Each takes 125 ms of the game.
     *
     * <p>This one heads for the nearest carrots, open door or hedgehog, and looks at nothing else.
     * It would win more if it kept away from insects, and rested when it is weak.
     */
    public String chooseStep(Garden garden) {
        Map<Place, String> firstStepTo = new HashMap<>();
        Queue<Place> queue = new ArrayDeque<>();
        firstStepTo.put(garden.gardener, "WAIT");
        queue.add(garden.gardener);
        while (!queue.isEmpty()) {
            Place here = queue.remove();
            for (String step : Place.STEPS) {
                Place there = here.after(step);
                if (firstStepTo.containsKey(there) || IN_THE_WAY.indexOf(garden.at(there)) >= 0) {
                    continue;
                }
                String first = here.equals(garden.gardener) ? step : firstStepTo.get(here);
                if (GOALS.indexOf(garden.at(there)) >= 0) {
                    return first;
                }
                firstStepTo.put(there, first);
                queue.add(there);
            }
        }
        return "WAIT";
    }
}
