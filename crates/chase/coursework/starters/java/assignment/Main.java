import java.util.ArrayList;
import java.util.List;

/**
 * Talks to Hedgerow for the assignment's own Squirrel. Each animal is one object for a whole game: it
 * keeps the board that it was given, and learns its place through its setters.
 */
public class Main {
    public static void main(String[] arguments) throws Exception {
        Hedgerow hedgerow = new Hedgerow();
        List<Runner> runners = new ArrayList<>();
        char[][] board = {};
        while (hedgerow.nextRequest()) {
            int round = hedgerow.number("round", 0);
            if (hedgerow.has("newgame") || round == 1 && isFirstToMove(hedgerow)) {
                runners.clear();
                board = hedgerow.field;
            }
            for (int row = 0; row < board.length; row++) {
                System.arraycopy(hedgerow.field[row], 0, board[row], 0, board[row].length);
            }
            Runner runner = runnerAt(hedgerow.number("squirrel", 0), hedgerow.number("squirrel", 1), round, runners, board);
            hedgerow.say(runner.answer(hedgerow.has("skip direction")));
        }
    }

    private static boolean isFirstToMove(Hedgerow hedgerow) {
        return hedgerow.word("squirrels", 0).equals(hedgerow.word("squirrel", 0) + "," + hedgerow.word("squirrel", 1));
    }

    private static Runner runnerAt(int row, int column, int round, List<Runner> runners, char[][] board)
            throws Exception {
        Runner found = null;
        for (Runner runner : runners) {
            if (found == null && runner.round == round - 1 && runner.mayBeAt(row, column)) {
                found = runner;
                found.squirrel.setCurrentRow(row);
                found.squirrel.setCurrentCol(column);
            }
        }
        if (found == null) {
            found = new Runner(new Squirrel(row, column, board));
            runners.add(found);
        }
        found.row = row;
        found.column = column;
        found.round = round;
        return found;
    }

    /** A squirrel, with the round, the place and the result of its last move. */
    private static final class Runner {
        final Squirrel squirrel;
        int round;
        int row;
        int column;
        String move = "STAY";

        Runner(Squirrel squirrel) {
            this.squirrel = squirrel;
        }

        /** Its move may have been blocked. */
        boolean mayBeAt(int newRow, int newColumn) {
            int down = move.contains("DOWN") ? 1 : move.contains("UP") ? -1 : 0;
            int right = move.contains("RIGHT") ? 1 : move.contains("LEFT") ? -1 : 0;
            return newRow == row && newColumn == column || newRow == row + down && newColumn == column + right;
        }

        /** The search is a part of move(), so a crash later in it need not spoil the closest terrier. */
        String answer(boolean onlyTheClosestCounts) {
            try {
                move = squirrel.move().name();
            } catch (RuntimeException | StackOverflowError | AssertionError crash) {
                if (!onlyTheClosestCounts) {
                    throw crash;
                }
            }
            return move + " closest " + squirrel.getClosestRow() + " " + squirrel.getClosestCol();
        }
    }
}
