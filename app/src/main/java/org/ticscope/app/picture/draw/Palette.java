package org.ticscope.app.picture.draw;

/** The two themes. */
public enum Palette {
    DARK,
    LIGHT;

    public Colour of(Ink ink) {
        return ink.in(this);
    }

    public Pen pen(Ink ink, double width) {
        return Pen.of(of(ink), width);
    }

    public TextStyle text(Ink ink, double size) {
        return TextStyle.of(of(ink), size);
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
