package org.ticscope.app.picture.draw;

import java.util.ArrayList;
import java.util.List;

/** How a piece of text looks. Text is placed by the middle of its height, and by its start, middle or end. */
public record TextStyle(Colour colour, double size, Face face, Align align) {
    /** The typeface. */
    public enum Face {
        PLAIN,
        BOLD,
        MONO
    }

    /** Which part of the text lies at the given x. */
    public enum Align {
        START,
        MIDDLE,
        END
    }

    /** The widths of Inter's printable ASCII letters in hundredths of the size, so that all painters lay out alike. */
    private static final int[] ADVANCES = {
        28, 28, 40, 63, 64, 81, 64, 22, 36, 36, 50, 66, 28, 46, 28, 36, 62, 46, 61, 64, 64, 61, 62, 57, 62, 62, 28, 28,
        66, 66, 66, 51, 94, 68, 65, 73, 72, 60, 59, 74, 74, 26, 54, 65, 56, 89, 75, 76, 63, 76, 64, 64, 64, 74, 68, 95,
        64, 66, 62, 36, 36, 36, 47, 45, 50, 56, 62, 56, 62, 58, 36, 61, 59, 24, 24, 54, 24, 87, 59, 60, 61, 61, 37, 52,
        36, 58, 56, 81, 54, 56, 54, 36, 33, 36, 66
    };

    private static final int USUAL_ADVANCE = 65;
    private static final double MONO_ADVANCE = 0.61;
    private static final double BOLD_GROWTH = 1.05;
    private static final double HALF_CAPITAL = 0.36;

    public static TextStyle of(Colour colour, double size) {
        return new TextStyle(colour, size, Face.PLAIN, Align.START);
    }

    public TextStyle bold() {
        return new TextStyle(colour, size, Face.BOLD, align);
    }

    public TextStyle mono() {
        return new TextStyle(colour, size, Face.MONO, align);
    }

    public TextStyle centred() {
        return new TextStyle(colour, size, face, Align.MIDDLE);
    }

    public TextStyle ending() {
        return new TextStyle(colour, size, face, Align.END);
    }

    public TextStyle sized(double pixels) {
        return new TextStyle(colour, pixels, face, align);
    }

    public double widthOf(String text) {
        if (face == Face.MONO) {
            return text.length() * size * MONO_ADVANCE;
        }
        int total = 0;
        for (int i = 0; i < text.length(); i++) {
            int index = text.charAt(i) - ' ';
            total += index >= 0 && index < ADVANCES.length ? ADVANCES[index] : USUAL_ADVANCE;
        }
        return total * size / 100 * (face == Face.BOLD ? BOLD_GROWTH : 1);
    }

    /** The text, or as much of it as fits this width with an ellipsis. */
    public String cut(String text, double width) {
        if (widthOf(text) <= width) {
            return text;
        }
        int length = 1;
        while (widthOf(text.substring(0, Math.min(text.length(), length + 1)) + "…") <= width) {
            length++;
        }
        return text.substring(0, Math.min(text.length(), length)) + "…";
    }

    /** Breaks text at spaces into lines no wider than this. */
    public List<String> wrap(String text, double width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split(" ", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (!line.isEmpty() && widthOf(longer) > width) {
                lines.add(line);
                line = word;
            } else {
                line = longer;
            }
        }
        lines.add(line);
        return lines;
    }

    double baseline(double middle) {
        return middle + size * HALF_CAPITAL;
    }
}
