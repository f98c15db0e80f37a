package org.ticscope.app.picture.draw;

/** The two themes. */
public enum Palette implements Inks {
    DARK,
    LIGHT;

    public Colour of(Ink ink) {
        return ink.in(this);
    }

    @Override
    public Palette palette() {
        return this;
    }

    /** Every ink as a JavaFX colour name and style class, so that controls match the map. */
    public String stylesheet() {
        var css = new StringBuilder(".root {");
        for (Ink ink : Ink.values()) {
            css.append(" -%s: %s;".formatted(ink.styleClass(), of(ink).hex()));
        }
        css.append(" }\n");
        for (Ink ink : Ink.values()) {
            css.append(".root .@ { -fx-text-fill: -@; -fx-fill: -@; -fx-icon-color: -@; }\n"
                    .replace("@", ink.styleClass()));
        }
        return css.toString();
    }
}
