/** Talks to Hedgerow for Squirrel.java. There is no need to change this file. */
public class Main {
    public static void main(String[] arguments) throws Exception {
        Hedgerow hedgerow = new Hedgerow();
        Squirrel squirrel = new Squirrel();
        while (hedgerow.nextRequest()) {
            int row = hedgerow.number("squirrel", 0);
            int column = hedgerow.number("squirrel", 1);
            // After a crash in one method, the grader skips it to test the others.
            int[] terrier = hedgerow.has("skip closest")
                ? new int[] {hedgerow.number("skip closest", 0), hedgerow.number("skip closest", 1)}
                : squirrel.findClosest(hedgerow.field, row, column);
            String closest = terrier == null ? "" : " closest " + terrier[0] + " " + terrier[1];
            Direction direction = hedgerow.has("skip direction")
                ? Direction.valueOf(hedgerow.word("skip direction", 0))
                : squirrel.chooseDirection(row, column, terrier);
            if (!hedgerow.has("skip edges")) {
                direction = squirrel.stayOnBoard(direction, row, column, hedgerow.field);
            }
            hedgerow.say((direction == null ? null : direction.name()) + closest);
        }
    }
}
