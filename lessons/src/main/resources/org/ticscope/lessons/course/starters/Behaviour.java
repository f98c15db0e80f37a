import java.util.*;
import org.ticscope.mind.*;

/** Assignment 4. It reads a tree and has five leaves. Every other kind of node just fails. */
public class Behaviour implements Mind {
    /** What it does when the scene gives it no tree. */
    static final String OWN_TREE = "(go a)";

    enum Status { SUCCESS, FAILURE, RUNNING }

    interface Node {
        Status tick(Self me);

        /** It was running, and will not be ticked to its end: forget its progress, and its children's. */
        default void abort() {}
    }

    private Node root;

    @Override
    public void think(Self me) {
        if (root == null) {
            String text = Objects.requireNonNullElse(me.sharedText("tree"), OWN_TREE);
            root = parse(new ArrayDeque<>(List.of(text.replaceAll("[()]", " $0 ").strip().split("\\s+"))));
        }
        root.tick(me);
    }

    /** Reads "(kind word child child ...)". */
    private static Node parse(Deque<String> tokens) {
        tokens.remove();
        String kind = tokens.remove();
        String word = tokens.element().matches("[()]") ? "" : tokens.remove();
        List<Node> children = new ArrayList<>();
        while (!tokens.element().equals(")")) {
            children.add(parse(tokens));
        }
        tokens.remove();
        return make(kind, word, children);
    }

    private static Node make(String kind, String word, List<Node> children) {
        return switch (kind) {
            case "sees" -> me -> me.sees(me.player()) ? Status.SUCCESS : Status.FAILURE;
            case "hurt" -> me -> 2 * me.health() < me.fullHealth() ? Status.SUCCESS : Status.FAILURE;
            case "say" -> me -> say(me, word);
            case "go" -> me -> go(me, me.place(word));
            case "attack" -> me -> me.attack(me.player()).ok() ? Status.SUCCESS : Status.RUNNING;
            // TODO: wait, sequence, selector, priority, not, while, cooldown and timeout.
            default -> me -> Status.FAILURE;
        };
    }

    private static Status say(Self me, String word) {
        me.note(word);
        return Status.SUCCESS;
    }

    private static Status go(Self me, Point place) {
        if (me.distanceTo(place) < 16) {
            return Status.SUCCESS;
        }
        me.goTo(place);
        return Status.RUNNING;
    }
}
