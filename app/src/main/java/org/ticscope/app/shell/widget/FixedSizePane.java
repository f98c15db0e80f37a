package org.ticscope.app.shell.widget;

import javafx.scene.layout.Region;

/** Holds a control whose text keeps changing, so that nothing round it is laid out again. Its own size comes from CSS. */
public final class FixedSizePane extends Region {
    private final Region content;

    public FixedSizePane(Region content) {
        this.content = content;
        content.setManaged(false);
        getChildren().add(content);
    }

    @Override
    protected void layoutChildren() {
        content.resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
