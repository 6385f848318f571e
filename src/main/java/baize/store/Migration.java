package baize.store;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Turns the fields of one version of a {@link StoredFormat} into those of the next. It never changes once released, so
 * it spells out its own names and tables instead of asking today's code.
 */
@FunctionalInterface
public interface Migration {
    /**
     * Edits {@code fields}, which lack {@code "version"} and have not been checked: whatever is not as expected is best
     * left for the reader to refuse. An {@link IllegalArgumentException} reaches the user with the file's name.
     */
    void apply(ObjectNode fields);
}
