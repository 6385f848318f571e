#define PASSED out
#import "hall/shaders/surface.glsllib"

uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform vec4 m_Tiling;
uniform vec3 m_MeanTexel;
uniform float m_FloorSpan;
uniform float m_Nap;

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec3 inColor;

// Cloth is deepest from straight above, and paler as its fibres are seen from the side, most of all along their lie.
vec3 napTint(vec3 normal, vec3 eye) {
    float glancing = 1.0 - abs(dot(normal, eye));
    float sheen = glancing * glancing * (1.0 + 0.4 * eye.z);
    return 1.0 + m_Nap * (sheen * (0.05 + 0.045 / (m_Diffuse.rgb + 0.08)) - 0.03);
}

void main() {
    vec4 world = g_WorldMatrix * vec4(inPosition, 1.0);
    gl_Position = g_ViewProjectionMatrix * world;
    // The engine's normal matrix is zero at small scales, such as that of a model in millimetres.
    mat3 axes = mat3(g_WorldMatrix);
    vec3 squaredScale = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    vec3 normal = normalize(axes * (inNormal / squaredScale));

    vec3 eye = normalize(g_CameraPosition - world.xyz);
    vec3 tint = inColor * napTint(normal, eye);
    vTexCoord = inTexCoord * m_Tiling.xy + m_Tiling.zw;
    #ifdef FLOOR
        vFloor = world.xz / m_FloorSpan + 0.5;
    #endif
    #ifdef MAPPED
        vMeshCoord = inTexCoord;
    #endif
    #ifdef BACKDROP
        vFade = tint.r;
        tint = vec3(1.0);
    #endif

    #ifdef PER_PIXEL
        vPosition = world.xyz;
        vNormal = normal;
        vTint = tint;
    #else
        vec3 light = ambientLight(world.xyz, normal) + flameLight(world.xyz, normal);
        vec3 gloss = vec3(0.0);
        for (int i = 1; i < LIGHT_COUNT; i++) {
            shine(i, world.xyz, normal, eye, m_Specular.w, 1.0, light, gloss);
        }
        #ifdef FLOOR
            vShaded = litColour(m_MeanTexel, tint, light, gloss) / m_MeanTexel;
        #endif
        shine(0, world.xyz, normal, eye, m_Specular.w, 1.0, light, gloss);
        #ifdef ON_TABLE
            gloss += light * mirroredShare(normal, eye);
        #endif
        // The sums are done for an average texel, which leaves each pixel one product.
        vColour = litColour(m_MeanTexel, tint, light, gloss) / m_MeanTexel;
    #endif
}
