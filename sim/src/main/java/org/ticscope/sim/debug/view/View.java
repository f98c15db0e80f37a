package org.ticscope.sim.debug.view;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * What is shown. Overlays, panels and settings go by name, and a name that nothing knows is kept and ignored.
 *
 * @param camera null to fit the whole map
 * @param follow whether the camera keeps to the selection, or to the player when nothing is selected
 * @param panels the panels that are visible, or null for the window's usual set
 * @param activePanels the panels that are in front of their groups of tabs
 * @param rawNumbers whether numbers read as Doom stores them rather than in map units and degrees
 * @param settings the overlays' and panels' own choices, named like "states.mode"
 */
public record View(
        @Nullable Camera camera,
        @Nullable Subject selection,
        boolean follow,
        Set<String> overlays,
        @Nullable Set<String> panels,
        Set<String> activePanels,
        boolean sprites,
        boolean rawNumbers,
        Map<String, String> settings) {
    public static final View DEFAULT = new View(null, null, false, Set.of(), null, Set.of(), false, false, Map.of());

    public View {
        overlays = sorted(overlays);
        panels = panels == null ? null : sorted(panels);
        activePanels = sorted(activePanels);
        settings = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(settings)));
    }

    public View withCamera(@Nullable Camera value) {
        return new View(value, selection, follow, overlays, panels, activePanels, sprites, rawNumbers, settings);
    }

    public View withSelection(@Nullable Subject value) {
        return new View(camera, value, follow, overlays, panels, activePanels, sprites, rawNumbers, settings);
    }

    public View withFollow(boolean value) {
        return new View(camera, selection, value, overlays, panels, activePanels, sprites, rawNumbers, settings);
    }

    public View withOverlays(Set<String> value) {
        return new View(camera, selection, follow, value, panels, activePanels, sprites, rawNumbers, settings);
    }

    public View withPanels(@Nullable Set<String> value) {
        return new View(camera, selection, follow, overlays, value, activePanels, sprites, rawNumbers, settings);
    }

    public View withActivePanels(Set<String> value) {
        return new View(camera, selection, follow, overlays, panels, value, sprites, rawNumbers, settings);
    }

    public View withSprites(boolean value) {
        return new View(camera, selection, follow, overlays, panels, activePanels, value, rawNumbers, settings);
    }

    public View withRawNumbers(boolean value) {
        return new View(camera, selection, follow, overlays, panels, activePanels, sprites, value, settings);
    }

    public View withOverlay(String name, boolean on) {
        Set<String> changed = new TreeSet<>(overlays);
        if (on) {
            changed.add(name);
        } else {
            changed.remove(name);
        }
        return withOverlays(changed);
    }

    /** Sets a setting, or clears it when the value is null. */
    public View withSetting(String name, @Nullable String value) {
        Map<String, String> changed = new TreeMap<>(settings);
        changed.compute(name, (key, old) -> value);
        return new View(camera, selection, follow, overlays, panels, activePanels, sprites, rawNumbers, changed);
    }

    public boolean showsOverlay(String name) {
        return overlays.contains(name);
    }

    public String setting(String name, String otherwise) {
        return settings.getOrDefault(name, otherwise);
    }

    /** A setting that is a whole number. Lessons and saved files write settings, so one that makes no sense counts as absent. */
    public int number(String name, int otherwise) {
        String text = setting(name, "").strip();
        return text.matches("\\d{1,9}") ? Integer.parseInt(text) : otherwise;
    }

    /** The id of the selected thinker, or 0. */
    public int selectedThinker() {
        return selection != null && selection.isThinker() ? selection.number() : 0;
    }

    /** The selected mobj, or the selected player's body. */
    public @Nullable Mobj selectedMobj(World world) {
        return selection == null ? null : selection.mobjIn(world);
    }

    private static Set<String> sorted(Set<String> names) {
        return Collections.unmodifiableSet(new TreeSet<>(names));
    }
}
