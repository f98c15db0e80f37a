package org.ticscope.sim.extension.ailist;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.ListFiles;
import org.ticscope.sim.extension.ailist.code.ListKind;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** Makes a file the level's lists, and gives its first character list to some monsters. */
final class ListFileGift implements BrainFile {
    @Override
    public List<String> endings() {
        return List.of(ListFiles.EXTENSION);
    }

    @Override
    public Change takingBack(int mobj) {
        return new GiveList(mobj, Role.NONE);
    }

    @Override
    public List<Change> giving(Path file, Takers takers, World world) {
        String text = ListFiles.read(file);
        int list = Assembler.assemble(file.toString(), text).lists().stream()
                .mapToInt(AiList::id)
                .filter(id -> ListKind.of(id) == ListKind.CHARACTER)
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + ": it has no character list, 0401 to 0BFF, to give"));
        ListScript present = AiLists.in(world).script();
        if (!present.lists().isEmpty()
                && !present.source().equals(text)
                && AiLists.in(world).characters().stream()
                        .anyMatch(chr -> chr.saved() != null && !takers.mobjs().contains(chr.mobj()))) {
            throw new BadInputException(file + ": a level has one file of lists, and others already run this one's");
        }
        return Stream.<Change>concat(
                        Stream.of(new SetLists(text)), takers.mobjs().stream().map(mobj -> new GiveList(mobj, list)))
                .toList();
    }
}
