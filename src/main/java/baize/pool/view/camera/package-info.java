/** The camera at the table, and its preset views. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.camera;

import org.jspecify.annotations.NullMarked;
