/**
 * Your squirrel. Fill in the three methods; Main.java does the rest.
 *
 * <p>field[row][column] is S (squirrel), T (terrier), F (fence), Y (tree) or - (empty). Row 0 is
 * at the top, and column 0 at the left. Use System.out.println freely: it goes to stderr.
 *
 * <p>The directions are Direction.UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT
 * and STAY.
 */
public class Squirrel {
    /**
     * Returns the {row, column} of the closest terrier, or null if there is none.
     *
     * <p>Measure in a straight line. Of equally close terriers, take the first in reading order:
     * the top row first, and each row from left to right.
     */
    public int[] findClosest(char[][] field, int row, int column) {
        return null;
    }

    /** Returns the direction straight away from the terrier, or STAY if that is null. */
    public Direction chooseDirection(int row, int column, int[] terrier) {
        return Direction.LEFT;
    }

    /**
     * Applies these rules in order, each to the result of the one before.
     *
     * <ol>
     *   <li>In the bottom row, DOWN_LEFT, DOWN and DOWN_RIGHT become LEFT.
     *   <li>In the leftmost column, DOWN_LEFT, LEFT and UP_LEFT become UP.
     *   <li>In the top row, UP_LEFT, UP and UP_RIGHT become RIGHT.
     *   <li>In the rightmost column, DOWN_RIGHT, RIGHT and UP_RIGHT become DOWN.
     * </ol>
     */
    public Direction stayOnBoard(Direction direction, int row, int column, char[][] field) {
        return direction;
    }
}
