package org.ticscope.sim.play.senses;

import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.FixedBox;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Reject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Ray;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Probe;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** P_CheckSight: is any part of one mobj visible from another's eyes? It has no range, and ignores facing and mobjs. */
public final class Sight extends Subsystem {
    private static final int FRONT = 0;
    private static final int BACK = 1;
    private static final int ON = 2;

    private final Ray ray = new Ray();
    private int toX;
    private int toY;
    private int eyeZ;

    /** The part of the target that is still in view, as heights above the eyes at the target's distance. */
    private int windowTop;

    private int windowBottom;

    public Sight(World world) {
        super(world);
    }

    /** One that reports elsewhere, for checks too many to be steps of the tic. */
    public Sight(World world, Probe probe) {
        super(world, probe);
    }

    // Rule Routine.CHECK_SIGHT: Line of sight
    public boolean canSee(Mobj looker, Mobj target) {
        probe.enter(Routine.CHECK_SIGHT, looker.id, target.id, looker.x, looker.y, target.x, target.y);
        LevelMap map = world.level.map;
        // > if REJECT forbids these two sectors: return no
        if (probe.test(Rule.REJECT_FORBIDS, vetoed(map.reject, looker, target), looker.sector, target.sector)) {
            return probe.leave(Routine.CHECK_SIGHT, false);
        }
        world.lineVisits.beginSearch(map);
        ray.set(looker.x, looker.y, target.x, target.y);
        toX = target.x;
        toY = target.y;
        // > window = the target, from feet to head
        eyeZ = looker.top() - (looker.height >> 2);
        windowTop = target.top() - eyeZ;
        windowBottom = target.z - eyeZ;
        probe.note(Fact.SIGHT_WINDOW, eyeZ, target.z, target.top());
        return probe.leave(Routine.CHECK_SIGHT, clearThrough(map, map.bsp.root()));
    }

    private boolean vetoed(Reject reject, Mobj looker, Mobj target) {
        boolean vetoed = reject.forbidsSight(looker.sector, target.sector);
        if (vetoed && reject.liesPastTheLump(looker.sector, target.sector)) {
            if (world.leavesOut(Extension.Bug.SHORT_REJECT)) {
                return false;
            }
            probe.note(Fact.REJECT_OVERRAN, looker.id, target.id, looker.sector, target.sector);
        }
        return vetoed;
    }

    /** P_CrossBSPNode: the looker's side of each dividing line, then the far side if the ray reaches it. */
    private boolean clearThrough(LevelMap map, int subtree) {
        Bsp.Node[] nodes = map.bsp.nodes();
        int child = subtree;
        while (child >= 0) {
            Bsp.Node node = nodes[child];
            int near = side(ray.x, ray.y, node.x(), node.y(), node.dx(), node.dy()) == BACK ? BACK : FRONT;
            child = near == FRONT ? node.front() : node.back();
            if (side(toX, toY, node.x(), node.y(), node.dx(), node.dy()) != near) {
                if (!passesBeside(ray, map.subtreeLines.boxOf(child)) && !clearThrough(map, child)) {
                    return false;
                }
                child = near == FRONT ? node.back() : node.front();
                if (passesBeside(ray, map.subtreeLines.boxOf(child))) {
                    return true;
                }
            }
        }
        return passesBeside(ray, map.subtreeLines.boxOf(child)) || clearAcross(map.subtreeLines.inSubsector(~child));
    }

    /** Doom has no such test. It only saves time, by ruling out at once lines that {@link #crosses} would rule out singly. */
    static boolean passesBeside(Ray ray, FixedBox lines) {
        // The slip in side(), or a distance that wraps round, could set an inner point apart from the corners.
        if (ray.dy == 0
                || lines.right() - ray.x < lines.left() - ray.x
                || lines.top() - ray.y < lines.bottom() - ray.y) {
            return false;
        }
        boolean rising = (ray.dx ^ ray.dy) >= 0;
        return sideOf(ray, lines.left(), rising ? lines.top() : lines.bottom())
                == sideOf(ray, lines.right(), rising ? lines.bottom() : lines.top());
    }

    /** P_CrossSubsector. */
    private boolean clearAcross(Line[] lines) {
        // > for each line between the two:
        for (Line line : lines) {
            if (crosses(line) && world.lineVisits.isFirst(line.number) && !seesPast(line)) {
                return false;
            }
        }
        // > return yes, at any range and any facing @ yes
        return true;
    }

    private boolean crosses(Line line) {
        return sideOf(ray, line.x1, line.y1) != sideOf(ray, line.x2, line.y2)
                && side(ray.x, ray.y, line.x1, line.y1, line.dx, line.dy)
                        != side(toX, toY, line.x1, line.y1, line.dx, line.dy);
    }

    /** Each step and lintel on the way cuts the window down, until nothing is left. */
    private boolean seesPast(Line line) {
        // >   if a wall, or shut: return no
        if (line.backSector == Line.NONE || !line.has(Line.TWO_SIDED)) {
            return !probe.test(Rule.WALL_BLOCKS_SIGHT, true, line.number);
        }
        Sector front = world.level.sectors[line.frontSector];
        Sector back = world.level.sectors[line.backSector];
        if (front.floor == back.floor && front.ceiling == back.ceiling) {
            return true;
        }
        int sill = Math.max(front.floor, back.floor);
        int lintel = Math.min(front.ceiling, back.ceiling);
        if (sill >= lintel) {
            return !probe.test(Rule.CLOSED_GAP_BLOCKS_SIGHT, true, line.number, sill, lintel);
        }
        // >   narrow the window to its opening
        int fraction = ray.fractionAt(line.x1, line.y1, line.dx, line.dy);
        if (front.floor != back.floor) {
            windowBottom = Math.max(windowBottom, Fixed.div(sill - eyeZ, fraction));
        }
        if (front.ceiling != back.ceiling) {
            windowTop = Math.min(windowTop, Fixed.div(lintel - eyeZ, fraction));
        }
        probe.note(Fact.SIGHT_OPENING, line.number, fraction, sill, lintel);
        // >   if nothing left of the window: return no
        return probe.test(Rule.WINDOW_STILL_OPEN, windowTop > windowBottom, line.number, windowBottom, windowTop);
    }

    static int sideOf(Ray ray, int x, int y) {
        return side(x, y, ray.x, ray.y, ray.dx, ray.dy);
    }

    /** P_DivlineSide, in whole units. For a horizontal line Doom compares the point's x with the line's y: a slip that stays. */
    static int side(int x, int y, int lineX, int lineY, int lineDx, int lineDy) {
        if (lineDx == 0) {
            if (x == lineX) {
                return ON;
            }
            return (x < lineX ? lineDy > 0 : lineDy < 0) ? BACK : FRONT;
        }
        if (lineDy == 0) {
            if (x == lineY) {
                return ON;
            }
            return (y <= lineY ? lineDx < 0 : lineDx > 0) ? BACK : FRONT;
        }
        int left = Fixed.whole(lineDy) * Fixed.whole(x - lineX);
        int right = Fixed.whole(y - lineY) * Fixed.whole(lineDx);
        if (left == right) {
            return ON;
        }
        return right < left ? FRONT : BACK;
    }
}
