/** The moves of a squirrel. There is no need to change this file. */
public enum Direction {
    UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT, STAY
}
