package org.ticscope.app.picture.eyes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;

/**
 * One of our own figures: rounded limbs, with x forward, y to its left and z up. They are described in figures.txt.
 *
 * @param joints null for a thing that does not move
 */
record Puppet(String name, List<Limb> limbs, @Nullable Joints joints) {
    /** The height that figures with joints are described at. Each is drawn at its kind's true height. */
    static final double HEIGHT = 56;

    private static final double STRIDE = 22;
    private static final double JAW_DROP = 5;
    private static final double FLUNG = 70;

    /** How a limb moves and is drawn. */
    enum Use {
        BODY,
        LEG,
        ARM,
        JAW,
        /** Shines in the dark, until death. */
        GLOW,
        /** Shows only as the figure strikes. */
        FLASH,
        /** Has flat ends. */
        DRUM,
        /** Has flat ends and a flat face. */
        BLOCK
    }

    /** The heights that arms and legs swing from, and the arms' angles in degrees. */
    record Joints(double shoulder, double hip, double resting, double attacking) {}

    /** One end of a limb. */
    record Ball(double x, double y, double z, double radius) {
        Ball moved(double forward, double left, double up) {
            return new Ball(x + forward, y + left, z + up, radius);
        }

        /** Swung forward and up, about a height. */
        Ball swung(double pivot, double degrees) {
            double cos = Math.cos(Math.toRadians(degrees));
            double sin = Math.sin(Math.toRadians(degrees));
            return new Ball(x * cos - (z - pivot) * sin, y, pivot + x * sin + (z - pivot) * cos, radius);
        }

        /** Tipped sideways about its feet, and slumped as it goes. */
        Ball tipped(double degrees) {
            double cos = Math.cos(Math.toRadians(degrees));
            double sin = Math.sin(Math.toRadians(degrees));
            double slump = 1 - 0.55 * sin * sin;
            return new Ball(x, y * cos + (z - HEIGHT / 2) * sin, (z * cos - y * sin) * slump, radius * (3 + slump) / 4);
        }
    }

    record Limb(Use use, int colour, Ball from, Ball to) {
        Limb with(UnaryOperator<Ball> move) {
            return new Limb(use, colour, move.apply(from), move.apply(to));
        }
    }

    List<Limb> posed(Stance stance) {
        if (joints == null) {
            return limbs;
        }
        List<Limb> posed = new ArrayList<>();
        for (Limb limb : limbs) {
            if (limb.use != Use.FLASH || stance == Stance.STRIKING) {
                posed.add(coloured(bent(limb, joints, stance), stance).with(ball -> ball.tipped(stance.tilt)));
            }
        }
        if (stance.isDown()) {
            double lowest = posed.stream()
                    .flatMap(limb -> Stream.of(limb.from, limb.to))
                    .mapToDouble(ball -> ball.z - ball.radius)
                    .min()
                    .orElse(0);
            posed.replaceAll(limb -> limb.with(ball -> ball.moved(0, 0, -lowest)));
        }
        if (stance == Stance.DEAD) {
            posed.add(new Limb(Use.BODY, 0x8A1A1A, new Ball(12, -22, 1, 1.6), new Ball(12, 30, 1, 2)));
        }
        return posed;
    }

    private static Limb bent(Limb limb, Joints joints, Stance stance) {
        double swing = STRIDE * stance.stride * Math.signum(limb.from.y);
        return switch (limb.use) {
            case LEG -> limb.with(ball -> ball.swung(joints.hip, swing).moved(0, 0, swing > 0 ? 2 : 0));
            case ARM ->
                limb.with(ball -> ball.swung(
                        joints.shoulder,
                        stance.attacks() ? joints.attacking : joints.resting + (stance.tilt > 0 ? FLUNG : -swing / 4)));
            case JAW -> limb.with(ball -> ball.moved(0, 0, stance.attacks() || stance.tilt > 0 ? -JAW_DROP : 0));
            default -> limb;
        };
    }

    /** Pain has the colour that it has on the map. */
    private static Limb coloured(Limb limb, Stance stance) {
        if (stance.isDown()) {
            boolean out = limb.use == Use.GLOW;
            return new Limb(
                    out ? Use.BODY : limb.use,
                    Tones.mix(limb.colour, 0x30282C, out ? 220 : stance.tilt),
                    limb.from,
                    limb.to);
        }
        return stance == Stance.HURT
                ? new Limb(limb.use, Tones.mix(limb.colour, Tones.of(Ink.PAIN), 100), limb.from, limb.to)
                : limb;
    }
}
