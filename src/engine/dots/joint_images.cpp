#include "engine/dots/joint_images.h"

namespace puntigato::dots {

JointImages jointImagesOf(const Lattice& lattice, Symmetry symmetry) {
    const auto [width, height] = lattice.size();
    const Lattice image(symmetry.transposes ? BoardSize{height, width} : lattice.size());
    JointImages joints{outsideJoint, loopEnd};
    joints.reserve(jointAt(lattice.boxCount()));
    for (Box box = 0; box < lattice.boxCount(); ++box)
        joints.push_back(jointAt(image.box(symmetry.imageOf(lattice.corner(box), {width - 1, height - 1}))));
    return joints;
}

std::vector<JointImages> symmetriesOf(const Graph& graph) {
    const std::vector<Symmetry> all = Symmetry::allOf(graph.lattice().size());
    std::vector<JointImages> symmetries;
    for (const Symmetry symmetry : std::span(all).subspan(1))
        if (JointImages images = jointImagesOf(graph.lattice(), symmetry);
            keyUnderSymmetry(images, graph) == graph.key())
            symmetries.push_back(std::move(images));
    return symmetries;
}

Key keyUnderSymmetry(const JointImages& symmetry, const Graph& graph) {
    Key key = 0;
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        key += keyOf(symmetry[chain.ends[0]], symmetry[chain.ends[1]], chain.length);
    }
    return key;
}

} // namespace puntigato::dots
