package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.explain.OperandWords;
import org.ticscope.sim.play.monsters.Direction;
import org.ticscope.sim.probe.Detail;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.English;

/** Listens to one rerun of a decision, and names what came of it. Cries and timings do not count. */
final class OutcomeReader implements Listener {
    private final int id;
    private final Set<String> deeds = new LinkedHashSet<>();
    private String otherwise = "carries on";
    private boolean shot;
    private boolean foundAWay;
    /** Whether the latest blow landed on the decider, and not on another whose pain is no part of it. */
    private boolean hurtItself;

    private boolean extensionDrew;
    private int dealt;
    private int draws;

    OutcomeReader(int id) {
        this.id = id;
    }

    int draws() {
        return draws;
    }

    String outcome() {
        List<String> all = new ArrayList<>(deeds);
        if (dealt > 0 || shot) {
            all.add(dealt > 0 ? "deals " + dealt + " damage" : "misses");
        }
        String text = all.isEmpty() ? otherwise : String.join(", ", all);
        return English.capital(text);
    }

    @Override
    public void on(Event event) {
        Topic topic = event.topic();
        if (event.kind() == EventKind.DRAW) {
            draws++;
            foundAWay |= topic == Roll.MOVE_COUNT;
            extensionDrew |= !(topic instanceof Roll);
        } else if (topic instanceof Rule rule) {
            hear(rule, event.outcome());
        } else if (topic instanceof Fact fact) {
            hear(fact, event);
        } else if (event.detail() != null) {
            hear(event.detail(), event.kind());
        } else if (event.kind() == EventKind.TEST && extensionDrew) {
            deeds.add(OperandWords.spelledOut(topic) + (event.outcome() ? " test passes" : " test fails"));
        }
    }

    private void hear(Detail detail, EventKind kind) {
        if (kind == EventKind.LEAVE && detail.isDeed()) {
            deeds.add(detail.pieces().stream().map(Detail.Piece::text).collect(Collectors.joining()));
        }
    }

    private void hear(Rule rule, boolean outcome) {
        switch (rule) {
            case SECTOR_HEARD_NOISE -> otherwise = "sleeps on";
            case KEEPS_DIRECTION -> otherwise = "keeps walking";
            case DRAW_ALLOWS_FIRE -> deeds.add(outcome ? "fires" : "holds fire");
            case FEELS_PAIN -> {
                if (hurtItself) {
                    deeds.add(outcome ? "feels pain" : "feels no pain");
                }
            }
            case KEEPS_FIRING_BLIND -> deeds.add(outcome ? "fires on without checking" : "checks its target");
            case DRAW_ALLOWS_RESPAWN -> deeds.add(outcome ? "tries to respawn" : "stays dead");
            default -> {}
        }
    }

    private void hear(Fact fact, Event event) {
        boolean own = event.subject() == id;
        if (fact == Fact.DAMAGED) {
            hurtItself = own;
            dealt += own ? 0 : event.get("damage");
        } else if (own) {
            switch (fact) {
                case WOKE -> deeds.add("wakes");
                case ATTACKED -> deeds.add(!event.flag("melee") ? "fires" : "starts a melee attack");
                case DIRECTION_CHOSEN ->
                    deeds.add(
                            event.get("direction") == Direction.NONE
                                    ? (foundAWay ? "bumps into a special line" : "is boxed in")
                                    : "heads " + OperandWords.direction(event.get("direction")));
                case CEASED_FIRE -> deeds.add("stops firing");
                case GAVE_UP -> deeds.add("gives up");
                case KILLED -> deeds.add("dies");
                case SHOT_FIRED -> shot = true;
                default -> {}
            }
        }
    }
}
