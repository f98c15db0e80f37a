package org.ticscope.app.picture.eyes;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ticscope.sim.wad.Picture;

/** Makes a shaded, outlined picture of a figure's limbs, as seen from one side. */
final class Sculptor {
    private static final int OUTLINE = 0xff14171D;
    private static final int MARGIN = 2;

    /** A limb this many units before another is outlined against it. */
    private static final double APART = 5;

    private final Picture picture;
    private final float[] nearness;

    private Sculptor(Picture picture) {
        this.picture = picture;
        nearness = new float[picture.argb().length];
        Arrays.fill(nearness, -Float.MAX_VALUE);
    }

    /**
     * The picture has its origin at the figure's feet.
     *
     * @param turn in radians, from 0 when it faces the viewer
     * @param scale pixels to a unit
     */
    static Picture carve(List<Puppet.Limb> limbs, double turn, double scale) {
        double cos = Math.cos(turn) * scale;
        double sin = Math.sin(turn) * scale;
        // From here on, x is to the right, y is down and z is toward the viewer, all in pixels.
        List<Puppet.Limb> seen = limbs.stream()
                .map(limb -> limb.with(ball -> new Puppet.Ball(
                        ball.x() * sin + ball.y() * cos,
                        -ball.z() * scale,
                        ball.x() * cos - ball.y() * sin,
                        Math.max(0.7, ball.radius() * scale))))
                .toList();
        int left = extent(seen, ball -> -ball.x());
        int top = extent(seen, ball -> -ball.y());
        int width = left + extent(seen, Puppet.Ball::x);
        int height = top + extent(seen, Puppet.Ball::y);
        var sculptor = new Sculptor(new Picture(width, height, left, top, new int[width * height]));
        seen.forEach(limb -> sculptor.add(limb.with(ball -> ball.moved(left, top, 0))));
        sculptor.outline(APART * scale + 2);
        return sculptor.picture;
    }

    private static int extent(List<Puppet.Limb> limbs, ToDoubleFunction<Puppet.Ball> outwards) {
        return MARGIN
                + (int) Math.ceil(limbs.stream()
                        .flatMap(limb -> Stream.of(limb.from(), limb.to()))
                        .mapToDouble(ball -> outwards.applyAsDouble(ball) + ball.radius())
                        .max()
                        .orElse(0));
    }

    private void add(Puppet.Limb limb) {
        Puppet.Ball from = limb.from();
        Puppet.Ball to = limb.to();
        boolean flatEnds = limb.use() == Puppet.Use.DRUM || limb.use() == Puppet.Use.BLOCK;
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double squared = Math.max(1e-6, dx * dx + dy * dy);
        int right = (int) Math.max(from.x() + from.radius(), to.x() + to.radius());
        int bottom = (int) Math.max(from.y() + from.radius(), to.y() + to.radius());
        for (int y = (int) Math.min(from.y() - from.radius(), to.y() - to.radius()); y <= bottom; y++) {
            for (int x = (int) Math.min(from.x() - from.radius(), to.x() - to.radius()); x <= right; x++) {
                double share = ((x + 0.5 - from.x()) * dx + (y + 0.5 - from.y()) * dy) / squared;
                if (share >= 0 && share <= 1) {
                    shade(limb, share, x, y);
                }
                if (!flatEnds) {
                    shade(limb, 0, x, y);
                    shade(limb, 1, x, y);
                }
            }
        }
    }

    /** Draws one pixel of the ball that lies some way along a limb, lit from the upper left. */
    private void shade(Puppet.Limb limb, double share, int x, int y) {
        Puppet.Ball from = limb.from();
        Puppet.Ball to = limb.to();
        double radius = from.radius() + (to.radius() - from.radius()) * share;
        double right = (x + 0.5 - from.x() - (to.x() - from.x()) * share) / radius;
        double down = (y + 0.5 - from.y() - (to.y() - from.y()) * share) / radius;
        double rest = 1 - right * right - down * down;
        if (rest < 0) {
            return;
        }
        double toward = limb.use() == Puppet.Use.BLOCK ? 1 : Math.sqrt(rest);
        double near = from.z() + (to.z() - from.z()) * share + toward * radius;
        int at = y * picture.width() + x;
        if (near > nearness[at]) {
            nearness[at] = (float) near;
            double lit = Math.max(0, -0.42 * right - 0.55 * down + 0.72 * toward);
            picture.argb()[at] = switch (limb.use()) {
                case GLOW, FLASH -> Tones.mix(limb.colour(), 0xFFFFE8, (int) (190 * rest * rest * rest));
                case BLOCK -> Tones.dim(limb.colour(), right > 0.7 ? 170 : share > 0.85 ? 256 : 228);
                default ->
                    Tones.mix(Tones.dim(limb.colour(), (int) Math.min(Tones.FULL, 112 + 160 * lit)), 0xFFFFFF, (int)
                            Math.max(0, (lit - 0.9) * 420));
            };
        }
    }

    private void outline(double gap) {
        int width = picture.width();
        int[] argb = picture.argb();
        for (int at = width; at < argb.length - width; at++) {
            float nearest = Math.max(
                    Math.max(nearness[at - 1], nearness[at + 1]), Math.max(nearness[at - width], nearness[at + width]));
            if (nearest > -Float.MAX_VALUE && nearest - gap > nearness[at]) {
                argb[at] = argb[at] == 0 ? OUTLINE : Tones.mix(argb[at], OUTLINE, 150);
            }
        }
    }
}
