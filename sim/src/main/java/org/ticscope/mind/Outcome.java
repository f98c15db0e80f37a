package org.ticscope.mind;

/**
 * What came of an order.
 *
 * @param ok whether it was taken up. Most orders start something, and return before it is done
 * @param reason why it was refused, or ""
 */
public record Outcome(boolean ok, String reason) {
    public static final Outcome OK = new Outcome(true, "");
}
