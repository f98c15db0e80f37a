package org.ticscope.app.shell.workbench;

/** A group of items in a menu. Groups appear in this order, with a rule between them. */
public enum MenuPlace {
    FILE_NEW("File"),
    FILE_OPEN("File"),
    FILE_SAVE("File"),
    FILE_EXPORT("File"),
    FILE_QUIT("File"),
    EDIT_UNDO("Edit"),
    EDIT_WORLD("Edit"),
    EDIT_FIND("Edit"),
    RUN_PLAY("Run"),
    RUN_STEP("Run"),
    RUN_BACK("Run"),
    RUN_DRIVE("Run"),
    RUN_BREAK("History"),
    VIEW_CAMERA("View"),
    VIEW_SHOW("View"),
    VIEW_LOOK("View"),
    LAB_QUESTIONS("Lab"),
    LAB_GHOSTS("Lab"),
    LAB_WORKSHOP("Lab"),
    LESSONS_LEARN("Lessons"),
    LESSONS_TEACH("Lessons"),
    LESSONS_WRITE("Lessons"),
    HELP("Help");

    private final String menu;

    MenuPlace(String menu) {
        this.menu = menu;
    }

    public String menu() {
        return menu;
    }
}
