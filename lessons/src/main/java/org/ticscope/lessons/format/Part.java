package org.ticscope.lessons.format;

/** The parts of Millington and Funge's model of game AI, on which a course is arranged. */
public enum Part {
    FOUNDATIONS("Foundations"),
    EXECUTION("Execution management"),
    STRATEGY("Strategy"),
    TACTICS("Tactics"),
    DECISIONS("Decision making"),
    PATHFINDING("Pathfinding"),
    MOVEMENT("Movement"),
    WORLD("World interface"),
    CONTENT("Content and scripting");

    private final String title;

    Part(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
