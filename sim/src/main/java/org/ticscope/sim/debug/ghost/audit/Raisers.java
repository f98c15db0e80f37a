package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;

/** Which types can raise a corpse or be raised, read from their states, since a patch can give A_VileChase to any. */
public record Raisers(Tables tables) {
    /** What A_SpawnFly chooses from. */
    private static final List<MobjType> FROM_A_CUBE = List.of(
            MobjType.TROOP,
            MobjType.SERGEANT,
            MobjType.SHADOWS,
            MobjType.PAIN,
            MobjType.HEAD,
            MobjType.VILE,
            MobjType.UNDEAD,
            MobjType.BABY,
            MobjType.FATSO,
            MobjType.KNIGHT,
            MobjType.BRUISER);

    public boolean raises(MobjType type) {
        return actionsOf(type).contains(Action.VILE_CHASE);
    }

    boolean isRaisable(MobjType type) {
        MobjInfo info = tables.info(type);
        return info.raiseState() != StateId.NULL && (info.flags() & Flags.SHOOTABLE) != 0;
    }

    /** A pain elemental can be raised in theory, but its death leaves nothing behind. */
    public boolean leavesACorpse(MobjType type) {
        return isRaisable(type) && type != MobjType.PAIN;
    }

    /** A quarter of the tallest monster that can be raised. */
    int highestCorpse() {
        return MobjType.ALL.stream()
                        .filter(this::isRaisable)
                        .mapToInt(type -> tables.info(type).height())
                        .max()
                        .orElse(0)
                / 4;
    }

    /** A type, then the monsters that it can bring into the level, and those that they can. */
    List<MobjType> withOffspring(MobjType type) {
        List<MobjType> family = new ArrayList<>(List.of(type));
        for (int i = 0; i < family.size(); i++) {
            actionsOf(family.get(i)).stream()
                    .flatMap(Raisers::summonedBy)
                    .filter(born -> !family.contains(born))
                    .forEach(family::add);
        }
        return family;
    }

    private static Stream<MobjType> summonedBy(Action action) {
        return switch (action) {
            case BRAIN_SPIT -> Stream.of(MobjType.SPAWNSHOT);
            case SPAWN_FLY, SPAWN_SOUND -> FROM_A_CUBE.stream();
            case PAIN_ATTACK, PAIN_DIE -> Stream.of(MobjType.SKULL);
            default -> Stream.empty();
        };
    }

    private Set<Action> actionsOf(MobjType type) {
        Set<Action> actions = EnumSet.noneOf(Action.class);
        Set<Integer> seen = new HashSet<>();
        for (StateGroup group : StateGroup.LABELLED) {
            for (int at = group.entry(tables.info(type)); at != StateId.NULL && seen.add(at); ) {
                State state = tables.state(at);
                actions.add(state.action());
                at = state.tics() == -1 ? StateId.NULL : state.next();
            }
        }
        return actions;
    }
}
