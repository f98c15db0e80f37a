package org.ticscope.sim.extension.mind.file.nodes;

/** How a node's latest visit came out. */
public enum NodeStatus {
    UNVISITED("has not been visited"),
    /** Seen only from inside a tic. */
    VISITING("is being visited"),
    RUNNING("is running"),
    SUCCESS("succeeds"),
    FAILURE("fails"),
    INTERRUPTED("is interrupted");

    private final String words;

    NodeStatus(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    static NodeStatus of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }
}
