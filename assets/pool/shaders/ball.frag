#import "hall/shaders/lights.glsllib"
#import "pool/shaders/ball-markings.glsllib"
#import "pool/shaders/ball-surroundings.glsllib"

uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform float m_Radius;
uniform vec4 m_Diffuse;
uniform vec4 m_Specular;
uniform vec3 m_Emissive;

in vec3 vRay;
flat in float vPixel;

out vec4 outColour;

// A ball's radius in pixels: where its number can no longer be read, and where it needs no help to be known.
const vec2 SMALL = vec2(8.0, 15.0);
// The radii between which a ball that is seen from above has its number written on top.
const vec2 LABELLED = vec2(6.0, 26.0);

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
    float small = 1.0 - smoothstep(SMALL.x, SMALL.y, radius / vPixel);

    vec3 forward = vec3(g_ViewProjectionMatrix[0].w, g_ViewProjectionMatrix[1].w, g_ViewProjectionMatrix[2].w);
    // By depth, which from above is the same for every ball on the cloth.
    float pixels = radius / (vPixel * dot(normalize(toCentre), forward));
    float labelled = m_MarkingsShown.x * smoothstep(0.93, 0.97, -forward.y) * step(LABELLED.x, pixels) * step(pixels, LABELLED.y);

    float inked;
    vec3 colour = markings(normal * mat3(g_WorldMatrix) / scale, small, labelled, inked);
    vec3 right = normalize(vec3(g_ViewProjectionMatrix[0].x, g_ViewProjectionMatrix[1].x, g_ViewProjectionMatrix[2].x));
    vec2 onScreen = vec2(dot(nearest, right), dot(nearest, cross(right, ray))) / radius;
    if (labelled > 0.0) {
        colour = withLabel(colour, onScreen, vPixel / radius, labelled);
    }
    float marked = signAt(onScreen, vPixel / radius);
    colour = mix(colour, m_SignColour, marked);

    float facing = max(-dot(normal, ray), 0.0);
    vec3 mirrored = reflect(ray, normal);
    float blur = 1.1 * vPixel / (radius * max(facing, 0.3)) + 4.0 / m_Specular.w;

    vec3 light = ambientLight(point, normal) + flameLight(point, normal);
    vec3 onCloth = m_Ambient;
    vec3 glints = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 towards;
        vec3 arriving = reach(i, point, towards);
        // Resin carries light a little way round into the shade.
        light += arriving * max(dot(normal, towards) * 0.82 + 0.24, 0.0);
        onCloth += arriving * max(towards.y, 0.0);
        glints += arriving * lampSeen(i, point, mirrored, blur);
    }

    // The cloth lights the underside, except where the ball's own shadow lies.
    float overTable = all(lessThan(abs(centre.xz), m_TableHalfSize.zw)) ? 1.0 : 0.0;
    float sunk = overTable * (1.0 - smoothstep(-0.08, 0.0, point.y - m_Cloth.w));
    onCloth *= overTable * (1.0 - sunk);
    vec3 cloth = toLinear(m_Cloth.rgb) * onCloth;
    light += mix(cloth, vec3(cloth.g), 0.25) * (0.36 - 0.34 * normal.y);
    light *= mix(0.2, 1.0, smoothstep(-1.05, -0.35, normal.y));
    // The ball that burns is lit from all round.
    light += (FLAME_COLOUR + 0.15) * (0.45 * m_Flame.w * step(distance(centre, m_Flame.xyz), 2.2 * radius));
    // A soft shoulder leaves room above white resin for the lamp's reflection.
    light = 1.32 * light / (1.0 + 0.5 * light);

    float glancing = 1.0 - facing;
    float fresnel = 0.055 + 0.5 * glancing * glancing * glancing;
    // A glint is dimmed over a number or a sign, which it would otherwise wipe out, and on a ball of a few pixels.
    glints *= (1.0 - 0.93 * max(max(inked, marked), labelled)) * (1.0 - 0.94 * small);
    vec3 polish = toLinear(m_Specular.rgb);
    vec3 around = surroundings(point, mirrored, centre, radius, onCloth, blur) * (1.0 - 0.7 * small);
    vec3 sum = toLinear(colour * m_Diffuse.rgb) * light * (1.0 - fresnel * polish) + polish * (around * fresnel + glints);
    // A dark outline parts a small ball from cloth of its own colour.
    sum *= 1.0 - 0.7 * small * smoothstep(radius - 1.3 * vPixel, radius, miss);
    // A ball in a pocket is dim, or from above it would seem to hang in the jaws.
    sum *= 1.0 - 0.86 * sunk;

    if (cover == 0.0) {
        discard;
    }
    vec4 clip = g_ViewProjectionMatrix * vec4(point, 1.0);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
    outColour = vec4(forDisplay(sum) + colour * m_Emissive, cover * m_Diffuse.a);
}
