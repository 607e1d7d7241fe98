/** A cell, counted from 0 at the top left. There is no need to change this file. */
public final class Place {
    public static final String[] STEPS = {"UP", "DOWN", "LEFT", "RIGHT"};

    public final int x;
    public final int y;

    public Place(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public Place after(String step) {
        switch (step) {
            case "UP": return new Place(x, y - 1);
            case "DOWN": return new Place(x, y + 1);
            case "LEFT": return new Place(x - 1, y);
            case "RIGHT": return new Place(x + 1, y);
            default: return this;
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Place && ((Place) other).x == x && ((Place) other).y == y;
    }

    @Override
    public int hashCode() {
        return 1009 * y + x;
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
