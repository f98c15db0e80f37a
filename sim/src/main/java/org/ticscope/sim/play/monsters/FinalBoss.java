package org.ticscope.sim.play.monsters;

import java.util.List;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.wad.GameOptions;

/** Doom II's last boss: a brain that explodes, and a shooter whose cubes become monsters. */
final class FinalBoss extends Subsystem {
    /** A draw below the bound, and not below the one before, brings this monster. */
    private record Odds(int bound, MobjType type) {}

    private static final List<Odds> CUBE_CONTENTS = List.of(
            new Odds(50, MobjType.TROOP),
            new Odds(90, MobjType.SERGEANT),
            new Odds(120, MobjType.SHADOWS),
            new Odds(130, MobjType.PAIN),
            new Odds(160, MobjType.HEAD),
            new Odds(162, MobjType.VILE),
            new Odds(172, MobjType.UNDEAD),
            new Odds(192, MobjType.BABY),
            new Odds(222, MobjType.FATSO),
            new Odds(246, MobjType.KNIGHT),
            new Odds(256, MobjType.BRUISER));

    FinalBoss(World world) {
        super(world);
    }

    // Rule A_BrainAwake: The boss wakes
    void awake(Mobj shooter) {
        Level level = world.level;
        // > list every spawn spot, and cry out
        level.spawnSpots.clear();
        level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.type == MobjType.BOSSTARGET)
                .forEach(level.spawnSpots::add);
        level.nextSpawnSpot = 0;
        world.mobjs.playSound(shooter, Sound.BOSSIT);
    }

    /** A_BrainSpit. The cube's flight is timed by the north-south distance alone. */
    // Rule A_BrainSpit: The boss spits
    void spit(Mobj shooter) {
        Level level = world.level;
        // > on the easy skills, skip every other call
        world.scratch.spitToggle = !world.scratch.spitToggle;
        if (world.options.skill() <= GameOptions.EASY && !world.scratch.spitToggle) {
            return;
        }
        if (level.spawnSpots.isEmpty()) {
            throw world.halt("the boss shooter (mobj " + shooter.id
                    + ") knows of no spawn spot (thing 87), which would crash Doom.");
        }
        // > send a cube to the next spot in turn
        Mobj spot = level.spawnSpots.get(level.nextSpawnSpot);
        level.nextSpawnSpot = (level.nextSpawnSpot + 1) % level.spawnSpots.size();
        Mobj cube = world.missiles.launch(shooter, spot, MobjType.SPAWNSHOT);
        cube.target = spot;
        if (cube.momY == 0 || cube.state.tics() == 0) {
            throw world.halt("the cube from the boss shooter (mobj " + shooter.id
                    + ") has no speed north or south, which would crash Doom.");
        }
        cube.reactionTime = (spot.y - shooter.y) / cube.momY / cube.state.tics();
        world.mobjs.playSound(shooter, Sound.BOSPIT);
    }

    // Rule A_SpawnFly A_SpawnSound: A cube flies
    void fly(Mobj cube) {
        // > if flight time not up: stop
        cube.reactionTime--;
        if (!probe.test(Rule.CUBE_ARRIVED, cube.reactionTime == 0, cube.reactionTime)) {
            return;
        }
        // > spawn fire, and a monster chosen by a draw
        Mobj spot = world.mobjs.orOrigin(cube.target);
        world.mobjs.playSound(world.mobjs.spawn(MobjType.SPAWNFIRE, spot.x, spot.y, spot.z), Sound.TELEPT);
        int draw = world.random(Roll.CUBE_MONSTER);
        MobjType type = CUBE_CONTENTS.stream()
                .filter(odds -> draw < odds.bound)
                .findFirst()
                .orElseThrow()
                .type;
        Mobj monster = world.mobjs.spawn(type, spot.x, spot.y, spot.z);
        // > if it sees a player, it starts to chase
        if (world.lookout.findsPlayer(monster, true)) {
            world.mobjs.setState(monster, monster.info.seeState());
        }
        // > telefrag what is there; remove the cube
        world.mover.teleport(monster, monster.x, monster.y);
        world.mobjs.remove(cube);
    }

    /** A_BrainScream: a row of explosions across the wall. */
    void scream(Mobj brain) {
        for (int offset = -196; offset < 320; offset += 8) {
            explodeAt(brain.x + Fixed.of(offset), brain.y - Fixed.of(320), Roll.BRAIN_BLAST);
        }
        world.mobjs.playSound(brain, Sound.BOSDTH);
    }

    /** A_BrainExplode: each explosion leaves another. */
    void explodeAgain(Mobj blast) {
        explodeAt(blast.x + world.randomSpread(Roll.BRAIN_AFTERBLAST) * 2048, blast.y, Roll.BRAIN_AFTERBLAST);
    }

    // Rule A_BrainScream A_BrainExplode: The boss explodes
    private void explodeAt(int x, int y, Roll roll) {
        // > spawn explosions, placed and timed by draws @ BRAIN_*
        Mobj blast = world.mobjs.spawn(MobjType.ROCKET, x, y, 128 + Fixed.of(2 * world.random(roll)));
        blast.momZ = world.random(roll) * 512;
        world.mobjs.setState(blast, StateId.BRAINEXPLODE1);
        blast.hurry(world.random(roll) & 7);
    }
}
