/** What a room server and its clients say to one another; docs/protocol.md is the contract. Internal: may change in any release. */
@NullMarked
package baize.pool.online;

import org.jspecify.annotations.NullMarked;
