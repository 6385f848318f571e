package baize.store;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;

/**
 * Has an unknown field refused on sight, at its own line. Left to itself, Jackson first builds the record, and so blames
 * a misspelt field on the one that is then missing; but it does stop at once for a field outside an allowed list.
 */
final class UnknownFields extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public BeanDeserializerBuilder updateBuilder(
            DeserializationConfig config, BeanDescription type, BeanDeserializerBuilder builder) {
        builder.getProperties().forEachRemaining(property -> builder.addIncludable(property.getName()));
        return builder;
    }
}
