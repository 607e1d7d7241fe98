/**
 * Your racer. Fill in the method; Main.java does the rest.
 *
 * <p>Use System.out.println freely: it goes to stderr.
 */
public class Racer {
    /**
     * Returns one of the legal turns, such as "a3-a4 a4-b4" or "pass".
     *
     * <p>A position reads "players=2 turn=1 a1=12 a2=21 ...": you are the player whose turn it is,
     * and each square lists its hedgehogs' owners from the bottom up. The roll is 0 when a variant
     * has you place a hedgehog without one.
     */
    public String chooseTurn(String position, int roll, String[] legal) {
        return legal[0];
    }
}
