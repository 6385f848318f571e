#import "hall/shaders/colour.glsllib"

uniform vec2 m_Step;
uniform sampler2D m_Halo;

in vec2 vTexCoord;

out vec4 outColour;

// On the screen. Tone mapping keeps what is merely lit below this, and a lamp or a glint goes past it.
const float DAZZLING = 0.93;
const float STRENGTH = 1.2;
// The share of the light that the picture's corners lose.
const float VIGNETTE = 0.3;
const int BLUR_TAPS = 12;

#ifdef SAMPLES
    uniform sampler2DMS m_Texture;

    vec2 sceneSize() {
        return vec2(textureSize(m_Texture));
    }

    vec3 sceneAt(ivec2 pixel) {
        vec3 sum = vec3(0.0);
        for (int i = 0; i < SAMPLES; i++) {
            sum += texelFetch(m_Texture, pixel, i).rgb;
        }
        return sum / float(SAMPLES);
    }
#else
    uniform sampler2D m_Texture;

    vec2 sceneSize() {
        return vec2(textureSize(m_Texture, 0));
    }

    vec3 sceneAt(ivec2 pixel) {
        return texelFetch(m_Texture, pixel, 0).rgb;
    }
#endif

void main() {
    vec3 sum = vec3(0.0);
    #if defined(BLUR)
        float total = 0.0;
        for (int i = -BLUR_TAPS; i <= BLUR_TAPS; i++) {
            float along = float(i) / float(BLUR_TAPS);
            // A narrow core on a wide skirt.
            float weight = exp(-3.5 * along * along) + exp(-40.0 * along * along);
            sum += weight * toLinear(texture(m_Texture, vTexCoord + float(i) * m_Step / sceneSize()).rgb);
            total += weight;
        }
        outColour = vec4(sqrt(sum / total), 1.0);
    #elif defined(LAST)
        vec2 fromMiddle = 2.0 * vTexCoord - 1.0;
        float corner = 0.5 * dot(fromMiddle, fromMiddle);
        sum = toLinear(sceneAt(ivec2(vTexCoord * sceneSize()))) * (1.0 - VIGNETTE * corner * corner);
        vec3 halo = STRENGTH * toLinear(texture(m_Halo, vTexCoord).rgb);
        // Only the room that is left below white is filled, so nothing burns.
        sum += (1.0 - sum) * halo / (1.0 + halo);
        outColour = vec4(sqrt(sum), 1.0);
    #else
        // Every pixel counts, or a small lamp would flicker as the camera turns.
        ivec2 first = ivec2(vTexCoord * sceneSize() - 1.5);
        for (int i = 0; i < 16; i++) {
            vec3 shown = sceneAt(clamp(first + ivec2(i % 4, i / 4), ivec2(0), ivec2(sceneSize()) - 1));
            sum += toLinear(shown) * smoothstep(DAZZLING, 1.0, max(shown.r, max(shown.g, shown.b)));
        }
        outColour = vec4(sqrt(sum / 16.0), 1.0);
    #endif
}
