import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

/** Talks to Hedgerow for Racer.java. There is no need to change this file. */
public class Main {
    public static void main(String[] arguments) {
        // Only answers may go to stdout, so every other print is sent to stderr.
        java.io.PrintStream answers = new java.io.PrintStream(System.out, true);
        System.setOut(System.err);
        Racer racer = new Racer();
        Map<String, String> told = new HashMap<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] parts = input.nextLine().split(" ", 2);
            told.put(parts[0], parts[parts.length - 1]);
            if (parts[0].equals("hedgerow")) {
                answers.println("ready Java racer");
            } else if (parts[0].equals("go")) {
                int roll = Integer.parseInt(told.getOrDefault("roll", "0"));
                told.remove("roll");
                answers.println(racer.chooseTurn(told.get("position"), roll, told.get("legal").split("; ")));
            } else if (parts[0].equals("quit")) {
                return;
            }
        }
    }
}
