package org.ticscope.app.picture.draw;

/** Colours, pens and text styles by their {@link Ink}, for anything that draws in a palette. */
public interface Inks {
    Palette palette();

    default Colour colour(Ink ink) {
        return palette().of(ink);
    }

    default Colour colour(Ink ink, double opacity) {
        return colour(ink).alpha(opacity);
    }

    default Pen pen(Ink ink, double width) {
        return Pen.of(colour(ink), width);
    }

    default Pen pen(Ink ink, double width, double opacity) {
        return pen(ink, width).alpha(opacity);
    }

    default Pen dashed(Ink ink, double width) {
        return pen(ink, width).dashed();
    }

    default Pen dotted(Ink ink, double width) {
        return pen(ink, width).dotted();
    }

    default TextStyle style(Ink ink, double size) {
        return TextStyle.of(colour(ink), size);
    }

    default TextStyle bold(Ink ink, double size) {
        return style(ink, size).bold();
    }

    default TextStyle centred(Ink ink, double size) {
        return style(ink, size).centred();
    }

    default TextStyle ending(Ink ink, double size) {
        return style(ink, size).ending();
    }
}
