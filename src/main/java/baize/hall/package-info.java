/** The room as data: its things, lights and finishes, and the meshes they stand for. Internal: may change in any release. */
@NullMarked
package baize.hall;

import org.jspecify.annotations.NullMarked;
