"""Fitted value iteration: self-play gives targets, and Adam moves the evaluator towards them."""

import random
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from rules.ai import selfplay
from rules.ai.boards import CARD, HP
from rules.ai.evaluator import Network, logistic
from rules.ai.features import card_features, fighter_features
from rules.ai.pieces import Floats, Ints, pieces_of
from rules.ai.variants import variant
from rules.content.schema import Content

_HIDDEN = (192, 64)
_BATTLES = 128
_VARIANT_BATTLES = 20
_MEMORY = 160_000
_BATCH = 256
_STEPS_A_ROUND = 200
_FIRST_RATE, _LAST_RATE = 2e-3, 2e-5
_WEIGHT_DECAY = 0.01


def train(content: Content, rounds: int, seed: int) -> Iterator[Network]:
    """The evaluator after each round. A round plays the pack and one variant of it, then learns."""
    rng, variant_rng = np.random.default_rng(seed), random.Random(seed)
    learner = _Learner(content, rng)
    for number in range(rounds):
        network = learner.network()
        learner.remember(*_examples(content, network, _BATTLES, rng))
        learner.remember(*_examples(variant(content, variant_rng), network, _VARIANT_BATTLES, rng))
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 - number / rounds) ** 2
        for _ in range(_STEPS_A_ROUND):
            learner.step(rate)
        yield learner.network()


def gradients(network: Network, inputs: Floats, targets: Floats) -> list[Floats]:
    """Of the mean cross-entropy, for the weights and then the biases. `inputs` is `[seat, example, feature]`."""
    layers = [inputs.reshape(-1, inputs.shape[-1])]
    for weights, bias in zip(network.weights, network.biases, strict=False):
        layers.append(np.maximum(layers[-1] @ weights + bias, 0))
    sides = (layers[-1] @ network.weights[-1]).reshape(2, -1)
    error = (logistic(sides[0] - sides[1]) - targets) / len(targets)
    blame = np.concatenate([error, -error])[:, None]
    for_weights, for_biases = [layers[-1].T @ blame], []
    for depth in range(len(layers) - 1, 0, -1):
        blame = (blame @ network.weights[depth].T) * (layers[depth] > 0)
        for_weights.append(layers[depth - 1].T @ blame)
        for_biases.append(blame.sum(axis=0))
    return for_weights[::-1] + for_biases[::-1]


def _examples(content: Content, network: Network, battles: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    boards, targets = selfplay.play(content, network, battles, rng)
    return _inputs(content, boards), targets


def _inputs(content: Content, boards: Ints) -> Floats:
    pieces = pieces_of(content)
    return np.concatenate([card_features(pieces, boards[CARD]), fighter_features(pieces, boards)], axis=-1)


class _Learner:
    def __init__(self, content: Content, rng: np.random.Generator) -> None:
        self._rng = rng
        sample = selfplay.first_boards(content, _BATCH, rng)
        sample[HP] = rng.integers(1, content.numbers.max_hp + 1, sample[HP].shape)
        inputs = _inputs(content, sample)
        # Inputs centred on zero train faster. `network` folds the shift into the first layer.
        self._centre = inputs.mean(axis=(0, 1))
        sizes = (len(self._centre), *_HIDDEN, 1)
        self._centred = Network(
            [(rng.normal(size=shape) / np.sqrt(shape[0])).astype(np.float32) for shape in pairwise(sizes)],
            [np.zeros(size, np.float32) for size in _HIDDEN],
        )
        self._parameters = self._centred.weights + self._centred.biases
        self._moments = [np.zeros((2, *parameter.shape), np.float32) for parameter in self._parameters]
        self._steps = 0
        self._inputs = np.zeros((2, _MEMORY, sizes[0]), np.float32)
        self._targets = np.zeros(_MEMORY, np.float32)
        self._seen = 0

    def network(self) -> Network:
        weights, biases = ([array.copy() for array in part] for part in (self._centred.weights, self._centred.biases))
        biases[0] -= self._centre @ weights[0]
        return Network(weights, biases)

    def remember(self, inputs: Floats, targets: Floats) -> None:
        slots = (self._seen + np.arange(len(targets))) % _MEMORY
        self._inputs[:, slots], self._targets[slots] = inputs - self._centre, targets
        self._seen += len(targets)

    def step(self, rate: float) -> None:
        # Early targets go stale quickly, so only the newest quarter of all examples is drawn from.
        fresh = min(_MEMORY, self._seen // 4 + 1)
        batch = (self._seen - 1 - self._rng.integers(fresh, size=_BATCH)) % _MEMORY
        slopes = gradients(self._centred, self._inputs.take(batch, axis=1), self._targets[batch])
        self._steps += 1
        unbiased = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for parameter, slope, (mean, square) in zip(self._parameters, slopes, self._moments, strict=True):
            # The tiny term keeps a dead unit's moments out of the denormal range, where arithmetic crawls.
            slope += 1e-12
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            parameter -= unbiased * mean / (np.sqrt(square) + 1e-8) + rate * _WEIGHT_DECAY * parameter
