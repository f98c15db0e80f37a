package org.ticscope.sim.play.monsters;

import java.util.Arrays;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.DoorKind;
import org.ticscope.sim.play.sectors.FloorMove;
import org.ticscope.sim.probe.Rule;

/** What opens or ends when the last boss of a kind dies. */
final class BossDeaths extends Subsystem {
    private static final int BOSS_TAG = 666;
    private static final int ARACHNOTRON_TAG = 667;

    BossDeaths(World world) {
        super(world);
    }

    // Rule A_BossDeath: A boss has died
    void bossDied(Mobj boss) {
        // > if not this map's boss: stop
        if (!probe.test(Rule.IS_BOSS_HERE, isBossHere(boss.type))
                // > if no player alive: stop
                || !anyPlayerAlive()
                || !isLastOfItsKind(boss)) {
            return;
        }
        int episode = world.level.episode;
        int map = world.level.mapNumber;
        // > move the tagged sectors, or end the level @ SECTOR_THINKER_STARTED LEVEL_LEFT
        if (world.content.isDoom2() && boss.type == MobjType.BABY) {
            FloorMove.RAISE_BY_TEXTURE.start(world, ARACHNOTRON_TAG, null);
        } else if (world.content.isDoom2() || episode == 1 || (episode == 4 && map == 8)) {
            FloorMove.LOWER_TO_LOWEST.start(world, BOSS_TAG, null);
        } else if (episode == 4) {
            DoorKind.FAST_OPEN.start(world, BOSS_TAG);
        } else {
            world.flow.exit(false);
        }
    }

    /** A_KeenDie, after its fall. */
    void keenDied(Mobj keen) {
        if (isLastOfItsKind(keen)) {
            // > open the doors tagged {BOSS_TAG} @ SECTOR_THINKER_STARTED
            DoorKind.OPEN.start(world, BOSS_TAG);
        }
    }

    private boolean isBossHere(MobjType type) {
        int episode = world.level.episode;
        int map = world.level.mapNumber;
        if (world.content.isDoom2()) {
            return map == 7 && (type == MobjType.FATSO || type == MobjType.BABY);
        }
        if (world.content.version() == GameVersion.DOOM_1_9) {
            return map == 8 && (type != MobjType.BRUISER || episode == 1);
        }
        return switch (episode) {
            case 1 -> map == 8 && type == MobjType.BRUISER;
            case 2 -> map == 8 && type == MobjType.CYBORG;
            case 3 -> map == 8 && type == MobjType.SPIDER;
            case 4 -> (map == 6 && type == MobjType.CYBORG) || (map == 8 && type == MobjType.SPIDER);
            default -> map == 8;
        };
    }

    private boolean anyPlayerAlive() {
        return probe.test(
                Rule.ANY_PLAYER_ALIVE,
                Arrays.stream(world.players).anyMatch(player -> player.inGame && player.health > 0));
    }

    private boolean isLastOfItsKind(Mobj boss) {
        // > if others of its kind alive: stop
        int others = world.level.thinkers.count(other -> other != boss && other.type == boss.type && other.health > 0);
        return probe.test(Rule.LAST_OF_ITS_KIND, others == 0, others);
    }
}
