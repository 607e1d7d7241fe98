import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What your gardener sees of its level. There is no need to change this file. */
public final class Garden {
    public final String[] rows;
    public final Place gardener;
    public final List<Place> wasps;
    public final List<Place> hornets;
    public final int energy;
    /** It multiplies what a step costs. */
    public final int fatigue;
    public final int bombs;
    /** Those left in this level. */
    public final int carrots;
    /** From 1. */
    public final int level;
    public final int levels;
    /** In milliseconds, as is the limit. */
    public final int time;
    public final int timeLimit;
    /** Such as "gardenerEnergy". */
    public final Map<String, Integer> settings = new HashMap<>();

    /** Each line that was told is found by its first word. */
    Garden(Map<String, String[]> told, String[] rows) {
        this.rows = rows;
        gardener = places(told.get("gardener")).get(0);
        wasps = places(told.get("wasps"));
        hornets = places(told.get("hornets"));
        energy = Integer.parseInt(told.get("energy")[1]);
        fatigue = Integer.parseInt(told.get("fatigue")[1]);
        bombs = Integer.parseInt(told.get("bombs")[1]);
        carrots = Integer.parseInt(told.get("carrots")[1]);
        level = Integer.parseInt(told.get("level")[1]);
        levels = Integer.parseInt(told.get("level")[2]);
        time = Integer.parseInt(told.get("time")[1]);
        timeLimit = Integer.parseInt(told.get("time")[2]);
        for (int nth = 1; nth < told.get("settings").length; nth++) {
            String[] setting = told.get("settings")[nth].split("=");
            settings.put(setting[0], Integer.parseInt(setting[1]));
        }
    }

    /**
     * The letter of a cell. Off the map it is a tree.
     *
     * <pre>{@code
     * G grass       L dirt         T tree       O flowers     H hedgehog
     * F carrots     + apple        - core       I bomb        i bomb on dirt
     * n wasp nest   N hornet nest  > open door  D closed one  < door back
     * }</pre>
     */
    public char at(Place place) {
        boolean isInside = place.y >= 0 && place.y < rows.length && place.x >= 0 && place.x < rows[0].length();
        return isInside ? rows[place.y].charAt(place.x) : 'T';
    }

    private static List<Place> places(String[] words) {
        List<Place> places = new ArrayList<>();
        for (int nth = 1; nth < words.length; nth++) {
            String[] numbers = words[nth].split(",");
            places.add(new Place(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1])));
        }
        return places;
    }
}
