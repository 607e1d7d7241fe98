import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Reads Hedgerow's requests and sends answers. There is no need to change this file. */
final class Hedgerow {
    /** Tells an answer from a warning of the JVM or the output of another program. */
    private final String prefix = System.getenv().getOrDefault("HEDGEROW_PREFIX", "");
    private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    private final PrintStream answers = System.out;
    /** The words of each line of the request, by how the line begins. */
    private final Map<String, String[]> lines = new HashMap<>();
    char[][] field = {};

    /** Takes over stdin and stdout. Every other print is sent to stderr. */
    Hedgerow() {
        System.setOut(System.err);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new IllegalStateException(
                    "remove the input from System.in (Scanner): nobody types while your squirrel plays");
            }
        });
        if (!prefix.isEmpty()) {
            // From this line on, Hedgerow heeds only lines with the prefix.
            say("");
        }
    }

    /** Waits for the next request. Returns false when there are no more. */
    boolean nextRequest() throws IOException {
        lines.clear();
        for (String line = requests.readLine(); line != null && !line.equals("quit"); line = requests.readLine()) {
            String[] words = line.split(" ");
            int start = words[0].equals("skip") ? 2 : 1;
            lines.put(String.join(" ", Arrays.copyOf(words, start)), Arrays.copyOfRange(words, start, words.length));
            if (words[0].equals("hedgerow")) {
                say("ready Java squirrel");
            } else if (words[0].equals("board")) {
                field = new char[number("board", 0)][];
                for (int row = 0; row < field.length; row++) {
                    field[row] = requests.readLine().toCharArray();
                }
            } else if (words[0].equals("go")) {
                return true;
            }
        }
        return false;
    }

    boolean has(String line) {
        return lines.containsKey(line);
    }

    String word(String line, int index) {
        return lines.get(line)[index];
    }

    int number(String line, int index) {
        return Integer.parseInt(word(line, index));
    }

    void say(String answer) {
        answers.print(prefix + answer + "\n");
        answers.flush();
    }
}
