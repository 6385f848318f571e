package baize.store;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.util.ClassUtil;

/** Lets an optional number or flag be left out. When Jackson refuses null for one, it refuses its absence too. */
final class OmittedPrimitives extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonDeserializer<?> modifyDeserializer(
            DeserializationConfig config, BeanDescription type, JsonDeserializer<?> standard) {
        Class<?> handled = standard.handledType();
        return handled != null && handled.isPrimitive() ? new ZeroIfOmitted(standard) : standard;
    }

    private static final class ZeroIfOmitted extends DelegatingDeserializer {
        private static final long serialVersionUID = 1L;

        ZeroIfOmitted(JsonDeserializer<?> standard) {
            super(standard);
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> standard) {
            return new ZeroIfOmitted(standard);
        }

        @Override
        public Object getAbsentValue(DeserializationContext context) {
            return ClassUtil.defaultValue(handledType());
        }
    }
}
