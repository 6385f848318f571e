package baize.hall.view;

import baize.hall.Thing;
import baize.mesh.Vec3;
import com.jme3.scene.Spatial;
import java.util.Optional;

/** What a game keeps on the hall's table, such as its balls and cue. The hall draws, lights and finishes them. */
public interface TableProps {
    /** It is attached under the hall's own node, unmoved. */
    Spatial node();

    /** Called at first, and whenever the table, its finishes or the quality change. */
    void dress(Thing table, Materials materials);

    /** The nearest of them along a ray with a unit direction, as a part of {@code table}. */
    Optional<Hit> hit(Thing table, Vec3 origin, Vec3 direction);

    /** Puts one of each kind in view, so that its finish can be seen while it is edited. */
    void putOnShow();

    /** Hides what {@link #putOnShow} set out. */
    void endShow();
}
