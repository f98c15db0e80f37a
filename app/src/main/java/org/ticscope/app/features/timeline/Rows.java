package org.ticscope.app.features.timeline;

import org.jspecify.annotations.Nullable;

/** Where the timeline's rows lie, in pixels, at a given size of type. */
record Rows(double scale) {
    double gutter() {
        return 84 * scale;
    }

    double margin() {
        return 14 * scale;
    }

    double top() {
        return 4 * scale;
    }

    double topRowMiddle() {
        return top() + 7.5 * scale;
    }

    double lanesTop() {
        return top() + 15 * scale;
    }

    double laneHeight() {
        return 11.5 * scale;
    }

    double middleOf(Lane lane) {
        return lanesTop() + (lane.ordinal() + 0.5) * laneHeight();
    }

    double rulerTop() {
        return lanesTop() + Lane.values().length * laneHeight();
    }

    double rulerMiddle() {
        return rulerTop() + 7.5 * scale;
    }

    double height() {
        return rulerTop() + 15 * scale;
    }

    double labelSpacing() {
        return 70 * scale;
    }

    double type() {
        return 11 * scale;
    }

    @Nullable
    Lane laneAt(double y) {
        return y < lanesTop() || y >= rulerTop() ? null : Lane.values()[(int) ((y - lanesTop()) / laneHeight())];
    }
}
