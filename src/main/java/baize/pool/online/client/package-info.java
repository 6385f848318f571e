/** A seat or a spectator's place in a room, and our own bot. Internal: may change in any release. */
@NullMarked
package baize.pool.online.client;

import org.jspecify.annotations.NullMarked;
