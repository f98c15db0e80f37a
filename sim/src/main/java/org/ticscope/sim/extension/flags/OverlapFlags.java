package org.ticscope.sim.extension.flags;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension.Ruling;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The flags that decide what happens when two boxes overlap. */
final class OverlapFlags {
    private OverlapFlags() {}

    static Ruling rule(World world, RavenFlags flags, Mobj mover, Mobj other) {
        if (flags.passesOthers(mover)
                && !other.has(Flags.SPECIAL)
                && (mover.z >= other.top() || mover.top() <= other.z)) {
            return pass(world, RavenFlag.PASSMOBJ, mover, other);
        }
        if (mover.has(Flags.MISSILE)) {
            return ruleForMissile(world, flags, mover, other);
        }
        if (flags.has(mover, RavenFlag.BLASTED)
                && isMonster(other)
                && other.has(Flags.SHOOTABLE)
                && !flags.has(other, RavenFlag.BOSS)) {
            Blasts.collide(world, mover, other);
            return Ruling.BLOCK;
        }
        push(world, flags, mover, other);
        return Ruling.AS_DOOM;
    }

    /** Hexen knows a monster by its counting as a kill, which Doom's lost soul does not. */
    static boolean isMonster(Mobj mobj) {
        return mobj.has(Flags.COUNTKILL) || mobj.type == MobjType.SKULL;
    }

    private static Ruling ruleForMissile(World world, RavenFlags flags, Mobj missile, Mobj other) {
        Mobj shooter = missile.target;
        if (other == shooter || missile.z > other.top() || missile.top() < other.z) {
            return Ruling.AS_DOOM;
        }
        if (flags.has(other, RavenFlag.NONSHOOTABLE)) {
            return pass(world, RavenFlag.NONSHOOTABLE, other, missile);
        }
        if (flags.has(missile, RavenFlag.THRUGHOST) && other.has(Flags.SHADOW)) {
            return pass(world, RavenFlag.THRUGHOST, missile, other);
        }
        if (flags.bounces(missile)) {
            return other.has(Flags.SOLID) ? Ruling.BLOCK : Ruling.PASS;
        }
        if (!flags.has(missile, RavenFlag.RIP)
                || !other.has(Flags.SHOOTABLE)
                || (shooter != null && world.contact.isSparedBy(shooter, other))) {
            return Ruling.AS_DOOM;
        }
        int damage = (2 + world.extensions.random(world.probe, FlagTopic.RIP_DAMAGE) % 4) * missile.info.damage();
        RavenFlag.RIP.acted(world, missile, other, 0, damage);
        push(world, flags, missile, other);
        world.damage.deal(other, missile, shooter, damage);
        world.collision.specialLines().clear();
        return Ruling.PASS;
    }

    private static void push(World world, RavenFlags flags, Mobj mover, Mobj other) {
        if (!flags.has(other, RavenFlag.PUSHABLE) || (mover.momX | mover.momY) == 0) {
            return;
        }
        if (flags.has(mover, RavenFlag.CANNOTPUSH)) {
            RavenFlag.CANNOTPUSH.acted(world, mover, other, 0, 0);
            return;
        }
        other.momX += mover.momX >> 2;
        other.momY += mover.momY >> 2;
        RavenFlag.PUSHABLE.acted(world, other, mover, Fixed.roughDistance(mover.momX >> 2, mover.momY >> 2), 0);
    }

    private static Ruling pass(World world, RavenFlag flag, Mobj holder, Mobj other) {
        flag.acted(world, holder, other, 0, 0);
        return Ruling.PASS;
    }
}
