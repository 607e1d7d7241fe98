/** What the assignment asks of its Squirrel, whose constructor takes (int row, int col, char[][] board). */
public interface Interface {
    enum eMove { LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT }

    eMove move();

    int getCurrentRow();

    int getCurrentCol();

    int getClosestRow();

    int getClosestCol();

    double getClosestDist();

    void setCurrentRow(int row);

    void setCurrentCol(int col);
}
