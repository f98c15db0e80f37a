package org.ticscope.app.picture.overlays.common;

import java.util.List;
import java.util.Map;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.recent.Recent;
import org.ticscope.sim.debug.recent.RecentLog;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.World;

/** What all the overlays of one window, or of one run of {@code render}, draw from. It belongs to the session's thread. */
public final class OverlaySources {
    /** The overlays that have a caption, each with its panel. The last has its gauge below. */
    private static final List<Map.Entry<String, String>> CAPTIONED = List.of(
            Map.entry("thinkers", "thinker-chain"),
            Map.entry("blockmap", ""),
            Map.entry("sound", "flood"),
            Map.entry("sight", "side-view"),
            Map.entry("intercepts", "intercepts"));

    /** These captions say which tic is on show, so they stay even when others are left out. */
    private static final List<String> DATED = List.of("blockmap", "sound", "intercepts");

    private static final int MANY_OVERLAYS = 4;
    private static final int CROWD = 1000;

    private volatile RecentLog chronicle = RecentLog.patient();
    private StateGroups groups = new StateGroups(Tables.STOCK);
    private volatile boolean hasPanels;
    private volatile boolean playing;

    /** Says that there is a window, whose panels make captions needless. */
    public void showInPanels() {
        hasPanels = true;
        chronicle = new RecentLog();
    }

    /** While play goes on, costly pictures are made roughly. */
    public void setPlaying(boolean now) {
        playing = now;
    }

    public boolean isPlaying() {
        return playing;
    }

    public boolean hasPanels() {
        return hasPanels;
    }

    /** With many overlays on during play, each leaves out its washes and lesser marks, which software drawing is slow at. */
    public boolean isBrief(View view) {
        return playing && view.overlays().size() >= MANY_OVERLAYS;
    }

    public boolean isPlayingInCrowd(World world) {
        return playing && world.level.thinkers.size() > CROWD;
    }

    /** Whether {@code render} is to show an overlay's diagram, which its "NAME.inset" setting can turn "off". */
    public static boolean wantsInset(View view, String overlay) {
        return !view.setting(overlay + ".inset", "on").equals("off");
    }

    /** Gives each overlay that is on a row of its own, unless its panel is in front. */
    public Caption caption(View view, String overlay, Ink ink, String text) {
        List<String> shown = CAPTIONED.stream()
                .filter(each -> !isBrief(view) || DATED.contains(each.getKey()))
                .filter(each -> view.showsOverlay(each.getKey())
                        && !(hasPanels && view.activePanels().contains(each.getValue())))
                .map(Map.Entry::getKey)
                .toList();
        return new Caption(shown.indexOf(overlay), ink, text);
    }

    public StateGroups groups(World world) {
        if (groups.tables() != world.tables) {
            groups = new StateGroups(world.tables);
        }
        return groups;
    }

    public Recent recent(Session session, Frame frame, View view) {
        return recent(session, frame, view, Integer.MAX_VALUE);
    }

    /** For an overlay that needs only the last so many tics. */
    public Recent recent(Session session, Frame frame, View view, int tics) {
        return chronicle.upTo(session, frame, view.showsOverlay("blockmap") ? view.selectedThinker() : 0, tics);
    }
}
