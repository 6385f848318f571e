#import "hall/shaders/lights.glsllib"

uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform float m_Radius;
uniform vec3 m_Colour;
uniform vec3 m_Ivory;
uniform vec3 m_DotColour;
uniform vec3 m_MarkingSizes;
uniform vec3 m_MarkingsShown;
uniform vec3 m_NumberCell;
uniform sampler2D m_Numbers;
uniform vec4 m_Diffuse;
uniform vec4 m_Specular;
uniform vec3 m_Emissive;
uniform sampler2D m_Texture;
uniform vec4 m_Tiling;
uniform vec4 m_Cloth;
uniform vec2 m_TableHalfSize;
uniform vec4 m_Shades;

in vec3 vRay;
flat in float vPixel;

out vec4 outColour;

const float PI = 3.14159265;
const vec3 INK = vec3(0.04);
// Metres: the size in a reflection of a light that has no shade.
const float BULB = 0.09;

// 1 where value is under limit, fading over one pixel.
float under(float value, float limit) {
    return clamp((limit - value) / (fwidth(value) + 1e-5) + 0.5, 0.0, 1.0);
}

// The ball's own colour at a unit point in its own frame. BallSkin.java paints the same for export.
vec3 markings(vec3 p, out float inked) {
    vec2 face = vec2(p.z < 0.0 ? -p.x : p.x, p.y) / m_MarkingSizes.x;
    float ink = texture(m_Numbers, m_NumberCell.xy + m_NumberCell.z * clamp(face * 0.5 + 0.5, 0.0, 1.0), -0.6).r;
    float disc = m_MarkingsShown.x * under(length(p.xy), m_MarkingSizes.x);
    inked = ink * disc;
    float ends = m_MarkingsShown.y * (1.0 - under(abs(p.y), m_MarkingSizes.y));
    float dots = m_MarkingsShown.z * under(min(length(p.xy), min(length(p.yz), length(p.zx))), m_MarkingSizes.z);
    vec3 colour = mix(mix(mix(m_Colour, m_Ivory, ends), m_DotColour, dots), mix(m_Ivory, INK, ink), disc);
    #ifdef TEXTURED
        vec2 map = vec2(atan(p.x, p.z) / (2.0 * PI), asin(clamp(p.y, -1.0, 1.0)) / PI) + 0.5;
        colour *= textureLod(m_Texture, map * m_Tiling.xy + m_Tiling.zw, 0.0).rgb;
    #endif
    return colour;
}

// A round source seen in the polish. Blurring spreads its light, so a far ball glints without flickering.
float glint(vec3 mirrored, vec3 offset, float radius, float blur) {
    float range = length(offset);
    float size = radius / range;
    float wide = max(size, blur);
    return (1.0 - smoothstep(wide - blur, wide + blur, distance(mirrored, offset / range))) * size / wide;
}

void main() {
    vec3 centre = g_WorldMatrix[3].xyz;
    float scale = length(g_WorldMatrix[0].xyz);
    float radius = m_Radius * scale;
    vec3 ray = normalize(vRay);
    vec3 toCentre = centre - g_CameraPosition;
    vec3 nearest = ray * dot(toCentre, ray) - toCentre;
    float miss = length(nearest);
    float cover = clamp((radius - miss) / vPixel + 0.5, 0.0, 1.0);
    vec3 normal = normalize(nearest - ray * sqrt(max(radius * radius - miss * miss, 0.3 * radius * vPixel)));
    vec3 point = centre + normal * radius;
    float inked;
    vec3 colour = markings(normal * mat3(g_WorldMatrix) / scale, inked);

    float facing = max(-dot(normal, ray), 0.0);
    vec3 mirrored = reflect(ray, normal);
    float blur = 1.3 * vPixel / (radius * max(facing, 0.3)) + 6.0 / m_Specular.w;

    vec3 light = ambientLight(point, normal) + flameLight(point, normal);
    vec3 onCloth = m_Ambient;
    vec3 glints = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 towards;
        vec3 arriving = reach(i, point, towards);
        // Resin carries light a little way round into the shade.
        light += arriving * max(dot(normal, towards) * 0.82 + 0.24, 0.0);
        onCloth += arriving * max(towards.y, 0.0);
        vec3 offset = m_Lights[3 * i].xyz - point * m_Lights[3 * i].w;
        float seen = glint(mirrored, offset, i == 0 ? max(m_Shades.w, BULB) : BULB, blur);
        if (i == 0 && m_Shades.w > 0.0) {
            seen += glint(mirrored, offset + m_Shades.xyz, m_Shades.w, blur);
            seen += glint(mirrored, offset - m_Shades.xyz, m_Shades.w, blur);
        }
        glints += arriving * (2.6 * seen + 0.1 * pow(max(dot(mirrored, towards), 0.0), 7.0));
    }

    // The cloth lights the underside and is mirrored in it, except where the ball's own shadow lies.
    float overTable = all(lessThan(abs(centre.xz), m_TableHalfSize)) ? 1.0 : 0.0;
    vec3 cloth = m_Cloth.rgb * m_Cloth.rgb * onCloth * overTable;
    float open = smoothstep(-1.05, -0.35, normal.y);
    light += mix(cloth, vec3(cloth.g), 0.4) * (0.34 - 0.26 * normal.y);
    light *= mix(0.25, 1.0, open);
    // The ball that burns is lit from all round.
    light += (FLAME_COLOUR + 0.15) * (0.45 * m_Flame.w * step(distance(centre, m_Flame.xyz), 2.2 * radius));
    // A soft shoulder leaves room above white resin for the lamp's reflection.
    light = 1.12 * light / (1.0 + 0.36 * light);
    vec3 room = m_Ambient * (0.5 + 2.2 * (1.0 - smoothstep(0.05, 0.5, mirrored.y)));
    // Wall lights, as a row of soft spots a little above the horizon.
    float row = 1.0 - smoothstep(0.0, 0.09 + blur, abs(mirrored.y - 0.3));
    float spots = smoothstep(0.75 - 4.0 * blur, 1.0, abs(mirrored.x * mirrored.z * (mirrored.x * mirrored.x - mirrored.z * mirrored.z)) * 4.8);
    room += m_Ambient * (0.8 * row * spots / (0.1 + blur));
    vec3 below = cloth * 0.9 * smoothstep(-0.95, -0.55, mirrored.y);
    vec3 around = mix(below, room, smoothstep(-0.04 - blur, -0.04 + blur, mirrored.y));
    float fresnel = 0.04 + 0.42 * pow(1.0 - facing, 3.5);

    // A glint is dimmed over a number, which it would otherwise wipe out.
    glints *= 1.0 - 0.93 * inked;

    vec3 albedo = colour * m_Diffuse.rgb;
    vec3 polish = m_Specular.rgb * m_Specular.rgb;
    vec3 sum = albedo * albedo * light * (1.0 - fresnel * polish) + polish * (around * fresnel + glints);
    // A ball in a pocket is out of the light.
    sum *= 1.0 - 0.95 * overTable * (1.0 - smoothstep(-0.09, 0.0, point.y - m_Cloth.w));

    if (cover == 0.0) {
        discard;
    }
    vec4 clip = g_ViewProjectionMatrix * vec4(point, 1.0);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
    outColour = vec4(forDisplay(sum) + colour * m_Emissive, cover * m_Diffuse.a);
}
