/** What lasts at the table between visits: the match, its file and the choices for the next one. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.session;

import org.jspecify.annotations.NullMarked;
