package org.ticscope.app.cli;

import picocli.CommandLine.Option;

/** Ports' flags for the screen, sound, input and logs. They cannot change play, so a port's command line runs as it is. */
final class PassedOverFlags {
    @Option(
            hidden = true,
            names = {
                "-nosound",
                "-nomusic",
                "-nosfx",
                "-window",
                "-fullscreen",
                "-nofullscreen",
                "-nodraw",
                "-noblit",
                "-nogui",
                "-nomouse",
                "-nograbmouse",
                "-grabmouse",
                "-nojoy",
                "-novert",
                "-noaccel",
                "-devparm",
                "-levelstat",
                "-analysis",
                "-longtics",
                "-shorttics",
                "-strictdemos",
                "-noautoload",
                "-noload",
                "-nocheats",
                "-quiet",
                "-verbose",
                "-track_100k",
                "-track_pacifist",
                "-track_reality",
                "-time_keys",
                "-time_use",
                "-time_secrets",
                "-time_all",
                "-export_text_file"
            })
    boolean[] switches = {};

    @Option(
            hidden = true,
            names = {
                "-width",
                "-height",
                "-geometry",
                "-geom",
                "-vidmode",
                "-aspect",
                "-display",
                "-config",
                "-extraconfig",
                "-save",
                "-savedir",
                "-shotdir",
                "-data",
                "-maxdemo",
                "-mb",
                "-statdump",
                "-skipsec",
                "-skiptic"
            })
    String[] settings = {};
}
