package org.ticscope.sim.play.combat;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Scratch;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** P_LineAttack: a bullet or punch, which arrives in the tic it is fired. */
public final class Hitscan extends LineOfFire {
    public static final int BULLET_RANGE = Fixed.of(2048);
    public static final int PUNCH_RANGE = Fixed.of(64);

    private int slope;
    private int damage;

    public Hitscan(World world) {
        super(world);
    }

    // Rule Routine.SHOOT: An instant shot
    public void fire(Mobj shooter, int angle, int range, int shotSlope, int shotDamage) {
        probe.enter(Routine.SHOOT, shooter.id, angle, range, shotSlope, shotDamage, 0);
        // > start a little above the shooter's middle
        takeUp(shooter, range);
        slope = shotSlope;
        damage = shotDamage;
        probe.note(Fact.SHOT_FIRED, shooter.id, angle, range, slope, muzzleZ);
        // > trace to the first line or thing in the way
        world.intercepts.traceFrom(shooter, TracePurpose.SHOT, angle, range, this);
        probe.leave(Routine.SHOOT);
    }

    /** PTR_ShootTraverse, for a line. */
    @Override
    public boolean passesLine(Mobj shooter, Line line, int fraction) {
        world.triggers.shoot(line, shooter);
        if (!probe.test(
                Rule.LINE_STOPS_SHOT, !line.has(Line.TWO_SIDED) || missesOpening(line, fraction), line.number)) {
            return true;
        }
        int impact = shortOf(fraction, 4);
        int z = heightAt(impact);
        Sector front = world.level.sectors[line.frontSector];
        boolean sky = front.hasSky
                && (z > front.ceiling || (line.backSector != Line.NONE && world.level.sectors[line.backSector].hasSky));
        if (!probe.test(Rule.HIT_THE_SKY, sky)) {
            spawnPuff(world.intercepts.ray().xAt(impact), world.intercepts.ray().yAt(impact), z);
        }
        return false;
    }

    private boolean missesOpening(Line line, int fraction) {
        Scratch gap = openingOf(line);
        return (hasStep(line) && slopeTo(gap.openBottom, fraction) > slope)
                || (hasLintel(line) && slopeTo(gap.openTop, fraction) < slope);
    }

    @Override
    public boolean passesThing(Mobj shooter, Mobj thing, int fraction) {
        if (thing == shooter || !thing.has(Flags.SHOOTABLE)) {
            return true;
        }
        int head = slopeTo(thing.top(), fraction);
        int feet = slopeTo(thing.z, fraction);
        if (!probe.test(Rule.SHOT_HITS_THING, head >= slope && feet <= slope, thing.id, feet, head, slope)) {
            return true;
        }
        int impact = shortOf(fraction, 10);
        int x = world.intercepts.ray().xAt(impact);
        int y = world.intercepts.ray().yAt(impact);
        if (thing.has(Flags.NOBLOOD) || world.extensions.grants(world, thing, Extension.Trait.BLOODLESS)) {
            spawnPuff(x, y, heightAt(impact));
        } else {
            spawnBlood(x, y, heightAt(impact));
        }
        if (damage != 0) {
            world.damage.deal(thing, shooter, shooter, damage);
        }
        return false;
    }

    private int shortOf(int fraction, int units) {
        return fraction - Fixed.div(Fixed.of(units), world.scratch.attackRange);
    }

    private int heightAt(int fraction) {
        return muzzleZ + Fixed.mul(slope, Fixed.mul(fraction, world.scratch.attackRange));
    }

    /** P_SpawnPuff. A punch makes no spark. */
    public void spawnPuff(int x, int y, int z) {
        Mobj puff = spatter(MobjType.PUFF, x, y, z, Roll.PUFF_SHAPE);
        puff.momZ = Fixed.ONE;
        if (world.scratch.attackRange == PUNCH_RANGE) {
            world.mobjs.setState(puff, StateId.PUFF3);
        }
    }

    /** P_SpawnBlood. Less damage starts later in the animation. */
    private void spawnBlood(int x, int y, int z) {
        Mobj blood = spatter(MobjType.BLOOD, x, y, z, Roll.BLOOD_SHAPE);
        blood.momZ = Fixed.of(2);
        if (damage <= 12) {
            world.mobjs.setState(blood, damage < 9 ? StateId.BLOOD3 : StateId.BLOOD2);
        }
    }

    private Mobj spatter(MobjType type, int x, int y, int z, Roll roll) {
        Mobj spatter = world.mobjs.spawn(type, x, y, z + (world.randomSpread(roll) << 10));
        spatter.hurry(world.random(roll) & 3);
        return spatter;
    }
}
