import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

/** Talks to Hedgerow for Gardener.java. There is no need to change this file. */
public class Main {
    public static void main(String[] arguments) {
        // Only answers may go to stdout, so every other print is sent to stderr.
        java.io.PrintStream answers = new java.io.PrintStream(System.out, true);
        System.setOut(System.err);
        Gardener gardener = null;
        Map<String, String[]> told = new HashMap<>();
        String[] rows = {};
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            told.put(words[0], words);
            if (words[0].equals("hedgerow")) {
                answers.println("ready Java gardener");
            } else if (words[0].equals("newgame")) {
                gardener = new Gardener();
            } else if (words[0].equals("map")) {
                rows = new String[Integer.parseInt(words[2])];
                for (int y = 0; y < rows.length; y++) {
                    rows[y] = input.nextLine();
                }
            } else if (words[0].equals("go")) {
                String step = String.valueOf(gardener.chooseStep(new Garden(told, rows)));
                if (!step.matches("(?i)UP|DOWN|LEFT|RIGHT|WAIT")) {
                    step = '"' + step.replaceAll("\\s", " ") + '"'; // On one line, and never a blank one.
                    System.err.println("chooseStep returned " + step + ", which is no step");
                }
                answers.println(step);
            } else if (words[0].equals("quit")) {
                return;
            }
        }
    }
}
