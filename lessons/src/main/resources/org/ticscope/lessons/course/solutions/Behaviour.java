import java.util.*;
import org.ticscope.mind.*;

/** A behaviour tree that is read from text. */
public class Behaviour implements Mind {
    /** What it does when the scene gives it no tree. */
    static final String OWN_TREE = """
            (priority
              (while (hurt) (go refuge))
              (while (sees) (priority (cooldown 70 (attack)) (wait 35)))
              (sequence (go a) (wait 35) (go b) (wait 35)))
            """;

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
            case "wait" -> new Wait(Integer.parseInt(word));
            case "sequence" -> new InOrder(children, Status.SUCCESS);
            case "selector" -> new InOrder(children, Status.FAILURE);
            case "priority" -> new Priority(children);
            case "not" -> new Not(children.get(0));
            case "while" -> new While(children.get(0), children.get(1));
            case "cooldown" -> new Cooldown(Integer.parseInt(word), children.get(0));
            case "timeout" -> new Timeout(Integer.parseInt(word), children.get(0));
            default -> throw new IllegalArgumentException("There is no node called " + kind);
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

    static final class Wait implements Node {
        private final int tics;
        private int waited;

        Wait(int tics) {
            this.tics = tics;
        }

        @Override
        public Status tick(Self me) {
            if (waited++ < tics) {
                me.stop();
                return Status.RUNNING;
            }
            waited = 0;
            return Status.SUCCESS;
        }

        @Override
        public void abort() {
            waited = 0;
        }
    }

    /** A sequence goes on after a success, and a selector after a failure. */
    static final class InOrder implements Node {
        private final List<Node> children;
        private final Status goesOn;
        private int current;

        InOrder(List<Node> children, Status goesOn) {
            this.children = children;
            this.goesOn = goesOn;
        }

        @Override
        public Status tick(Self me) {
            Status status = children.get(current).tick(me);
            while (status == goesOn && current + 1 < children.size()) {
                status = children.get(++current).tick(me);
            }
            if (status != Status.RUNNING) {
                current = 0;
            }
            return status;
        }

        @Override
        public void abort() {
            children.get(current).abort();
            current = 0;
        }
    }

    static final class Priority implements Node {
        private final List<Node> children;
        private Node running;

        Priority(List<Node> children) {
            this.children = children;
        }

        @Override
        public Status tick(Self me) {
            for (Node child : children) {
                Status status = child.tick(me);
                if (status != Status.FAILURE) {
                    if (running != child) {
                        abort();
                    }
                    running = status == Status.RUNNING ? child : null;
                    return status;
                }
            }
            running = null;
            return Status.FAILURE;
        }

        @Override
        public void abort() {
            if (running != null) {
                running.abort();
            }
            running = null;
        }
    }

    record Not(Node child) implements Node {
        @Override
        public Status tick(Self me) {
            return switch (child.tick(me)) {
                case SUCCESS -> Status.FAILURE;
                case FAILURE -> Status.SUCCESS;
                case RUNNING -> Status.RUNNING;
            };
        }

        @Override
        public void abort() {
            child.abort();
        }
    }

    record While(Node condition, Node child) implements Node {
        @Override
        public Status tick(Self me) {
            if (condition.tick(me) == Status.SUCCESS) {
                return child.tick(me);
            }
            abort();
            return Status.FAILURE;
        }

        @Override
        public void abort() {
            child.abort();
        }
    }

    static final class Cooldown implements Node {
        private final int tics;
        private final Node child;
        private int readyAt;

        Cooldown(int tics, Node child) {
            this.tics = tics;
            this.child = child;
        }

        @Override
        public Status tick(Self me) {
            int now = me.tic();
            Status status = now < readyAt ? Status.FAILURE : child.tick(me);
            if (status == Status.SUCCESS) {
                readyAt = now + tics;
            }
            return status;
        }

        @Override
        public void abort() {
            child.abort();
        }
    }

    static final class Timeout implements Node {
        private final int tics;
        private final Node child;
        private int used;

        Timeout(int tics, Node child) {
            this.tics = tics;
            this.child = child;
        }

        @Override
        public Status tick(Self me) {
            if (used == tics) {
                abort();
                return Status.FAILURE;
            }
            Status status = child.tick(me);
            used = status == Status.RUNNING ? used + 1 : 0;
            return status;
        }

        @Override
        public void abort() {
            child.abort();
            used = 0;
        }
    }
}
