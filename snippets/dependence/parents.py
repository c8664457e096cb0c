"""Tree-augmented naive Bayes and AODE."""

# --8<-- [start:count]
import numpy as np
from numpy import ndarray as Array

K = 3  # every feature has the levels 0, 1 and 2


def count(parent: Array, child: Array, y: Array) -> Array:
    table = np.zeros((K, K, y.max() + 1))
    # Each row adds 1 to table[parent, child, class].
    np.add.at(table, (parent, child, y), 1.0)
    return table


def group(X: Array, parent: int | None) -> Array:
    # With no parent, all the rows are in one group.
    if parent is None:
        return np.zeros(len(X), dtype=int)
    return X[:, parent]


# --8<-- [end:count]


# --8<-- [start:joint]
def log_joint(
    X: Array, y: Array, new: Array, parents: dict
) -> Array:
    """Learn from X and y, then score the new rows."""
    prior = np.bincount(y) / len(y)
    scores = np.log(prior)
    for child, parent in parents.items():
        table = count(group(X, parent), X[:, child], y)
        table += 1
        # Divide by the total over the child's levels.
        table /= table.sum(axis=1, keepdims=True)
        # Look up each new row's likelihoods.
        found = table[group(new, parent), new[:, child]]
        scores = scores + np.log(found)
    return scores


def naive(X: Array, y: Array, new: Array) -> Array:
    parents = dict.fromkeys(range(X.shape[1]), None)
    return log_joint(X, y, new, parents)


# --8<-- [end:joint]


# --8<-- [start:information]
def information(a: Array, b: Array, y: Array) -> float:
    observed = count(a, b, y)
    # In each class: row total * column total / size.
    row_totals = observed.sum(axis=1, keepdims=True)
    column_totals = observed.sum(axis=0, keepdims=True)
    expected = row_totals * column_totals / np.bincount(y)

    seen = observed > 0
    points = np.log2(observed[seen] / expected[seen])
    return np.average(points, weights=observed[seen])


# --8<-- [end:information]

# --8<-- [start:tan]
from itertools import combinations


def grow_tree(X: Array, y: Array) -> dict:
    n = X.shape[1]
    links = []
    for i, j in combinations(range(n), 2):
        strength = information(X[:, i], X[:, j], y)
        links += [(strength, i, j), (strength, j, i)]
    links.sort(reverse=True)

    parents: dict = {0: None}
    while len(parents) < n:
        # Take the strongest link that leaves the tree.
        for _, parent, child in links:
            if parent in parents and child not in parents:
                parents[child] = parent
                break
    return parents


def tan(X: Array, y: Array, new: Array) -> Array:
    return log_joint(X, y, new, grow_tree(X, y))


# --8<-- [end:tan]

# --8<-- [start:tumours]
from snippets.datasets import load_cancer


def to_levels(X: Array, training: Array) -> Array:
    """Cut each column into low, middle and high."""
    low, high = np.quantile(
        training, [1 / 3, 2 / 3], axis=0
    )
    return (low < X).astype(int) + (high < X).astype(int)


tumours = load_cancer()
names = ["radius", "area", "concavity", "compactness"]
four = tumours[
    [f"mean {name}" for name in names]
].to_numpy()
levels = to_levels(four, four)
malignant = tumours["malignant"].to_numpy()

tree = grow_tree(levels, malignant)
# --8<-- [end:tumours]

# --8<-- [start:tree]
import matplotlib.pyplot as plt

spots = np.array([(0, 1), (1, 1), (1, 0), (0, 0)])
labels = ["Radius", "Area", "Concavity", "Compactness"]

fig, ax = plt.subplots(layout="constrained")
for (across, up), label in zip(spots, labels):
    ax.text(across, 1.26 * up - 0.16, label, ha="center")
for i, j in combinations(range(4), 2):
    start, end = (j, i) if tree[i] == j else (i, j)
    line: dict = {
        "arrowstyle": "-",
        "color": "gray",
        "ls": ":",
    }
    if tree[end] == start:
        line = {"arrowstyle": "->", "color": "C3", "lw": 2}
    line |= {"shrinkA": 6, "shrinkB": 6}
    ax.annotate(
        "", spots[end], spots[start], arrowprops=line
    )
    link = information(
        levels[:, i], levels[:, j], malignant
    )
    along = {(0, 2): 0.25, (1, 3): 0.75}.get((i, j), 0.5)
    place = spots[i] + along * (spots[j] - spots[i])
    ax.annotate(
        f"{link:.3f}",
        place,
        (8, -8) if (i, j) == (1, 3) else (5, 5),
        textcoords="offset points",
    )
ax.plot(*spots.T, "ko")
ax.set(xlim=(-0.35, 1.35), ylim=(-0.25, 1.25))
ax.axis("off")
plt.show()
# --8<-- [end:tree]

# --8<-- [start:aode]
from scipy.special import logsumexp


def aode(X: Array, y: Array, new: Array) -> Array:
    n = X.shape[1]
    models = []
    for root in range(n):
        parents: dict = dict.fromkeys(range(n), root)
        parents[root] = None
        models.append(log_joint(X, y, new, parents))
    # Average the joints, which are stored as logarithms.
    return logsumexp(models, axis=0) - np.log(n)


# --8<-- [end:aode]

# --8<-- [start:compare]
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import RepeatedStratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

models = {"naive": naive, "tan": tan, "aode": aode}
rival = make_pipeline(
    StandardScaler(), LogisticRegression()
)


def compare(
    table: pd.DataFrame, label: str, shuffles: int
) -> pd.DataFrame:
    X = table.drop(columns=label).to_numpy()
    y = table[label].to_numpy()
    folds = RepeatedStratifiedKFold(
        n_repeats=shuffles, random_state=0
    )
    rows = []
    for train, test in folds.split(X, y):
        Z = to_levels(X, X[train])
        row = {}
        for name, model in models.items():
            scores = model(Z[train], y[train], Z[test])
            predicted = scores.argmax(axis=1)
            row[name] = np.mean(predicted == y[test])
        rival.fit(X[train], y[train])
        row["logistic"] = rival.score(X[test], y[test])
        rows.append(row)
    return pd.DataFrame(rows)


# --8<-- [end:compare]

# --8<-- [start:real]
from snippets.datasets import load_digits, load_wine

results = {
    "digits": compare(load_digits(), "digit", 1),
    "tumours": compare(tumours, "malignant", 3),
    "wines": compare(load_wine(), "cultivar", 20),
}
# --8<-- [end:real]

# --8<-- [start:real_table]
means = pd.DataFrame(
    {name: runs.mean() for name, runs in results.items()}
)
print(means.T.map("{:.1%}".format))
# --8<-- [end:real_table]

# --8<-- [start:gains]
styles = [("tan", "C3o", -0.12), ("aode", "C5s", 0.12)]

fig, ax = plt.subplots(layout="constrained")
for row, runs in enumerate(results.values()):
    for method, style, shift in styles:
        gain = 100 * (runs[method] - runs["naive"])
        height = (
            row
            + shift
            + np.linspace(-0.06, 0.06, len(gain))
        )
        ax.plot(gain, height, style, mfc="none")
fig.legend(
    ["TAN", "AODE"], loc="outside upper center", ncols=2
)
ax.axvline(0, color="C2")
ax.set_yticks(range(3), ["Digits", "Tumours", "Wines"])
ax.set_xlabel("Gain (percentage points)")
ax.invert_yaxis()
plt.show()
# --8<-- [end:gains]

# --8<-- [start:three]
from itertools import product

trios = np.array(list(product([0, 1], repeat=3)) * 50)
odd = trios.sum(axis=1) % 2

on_three = {}
for name, model in models.items():
    predicted = model(trios, odd, trios).argmax(axis=1)
    on_three[name] = np.mean(predicted == odd)
print(f"TAN: {on_three['tan']:.0%}")
print(f"AODE: {on_three['aode']:.0%}")
# --8<-- [end:three]

# --8<-- [start:unshown]
n_wines = len(load_wine())
# --8<-- [end:unshown]
