package org.ticscope.lessons.run;

/** The truth of a prediction that is answered by drawing on the map. A response that is no such drawing is refused. */
public sealed interface DrawnAnswer permits SketchedPath, PaintedRooms {
    /** Drawings travel in a view's settings under this prefix, so that any renderer shows them. */
    String SETTING = "lesson.drawn.";

    /** The setting that holds the student's drawing. */
    String guessSetting();

    /** The setting that holds the truth. */
    String truthSetting();

    /** The response that is exactly right. */
    String truth();

    /** What a response is as {@code guess} in an expression. */
    Object valueOf(String response);

    boolean accepts(String response);

    /** How near a response came, as a sentence. */
    String comparedWith(String response);

    /** What counts as right, as a sentence. */
    String rule();

    /** The truth, in words. */
    String inWords();
}
