"""The penalised logistic regression that the weighted models fit, and how it allows for chance.

Products over the rows use `einsum`. With `@`, NumPy's threads would compete with those of SciPy's
optimiser, which doubles the time.
"""

from collections.abc import Callable

import numpy as np
from scipy import optimize
from scipy.sparse import csr_matrix
from scipy.special import softmax

from snippets.toolkit.models.rows import Rows

RIDGE = 0.1  # Keeps a weight finite where its evidence separates the classes.
TAILS = 2.0  # The degrees of freedom of the Student's t prior.
# The degrees of freedom that chance gets. The base keeps most small tables of noise at the class
# shares. A weight costs under 1 because its evidence is held out, and a coefficient because
# neighbouring ones overlap.
BASE_FREEDOM, WEIGHT_FREEDOM, COEFFICIENT_FREEDOM = 2.5, 0.3, 0.7


def fit_logistic(
    offset: np.ndarray,
    evidence: np.ndarray,
    basis: csr_matrix,
    prior: csr_matrix,
    rows: Rows,
    penalty: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Give a weight for each column of evidence, and a term for each place (row) and class.

    The score of class k for row i is

        offset[k, i] + Σ_j weight[j] · evidence[j, k, i] + (basis @ terms)[i, k]

    where terms = prior @ u, so that `prior` sets their size and shape. With every weight 0 or
    more, the fit minimises the summed log loss plus

        ½ penalty · Σ (weight - mean weight)² + ½ RIDGE · Σ weight² + `student_penalty`(u)

    and is then scaled down by `shrinkage`.
    """
    n_weights = len(evidence)
    basis_t, prior_t = basis.T, prior.T
    # Each unknown is sought in units of about its standard error, which takes far fewer steps.
    proba = softmax(offset, axis=0)
    variance = proba * (1 - proba) * rows.weights
    information = prior_t.power(2) @ (basis_t @ variance.T)
    of_weights = np.einsum("jki,jki,ki->j", evidence, evidence, variance)
    units = 1 / np.sqrt(np.append(of_weights + penalty, information + 1))
    # Only the differences from the first class matter, which halves the work for two classes.
    leads = evidence[:, 1:] - evidence[:, :1]
    to_leads = np.eye(rows.n_classes)[1:] - np.eye(1, rows.n_classes)

    def split(unknowns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        values = unknowns * units
        return values[:n_weights], values[n_weights:].reshape(information.shape)

    def objective(unknowns: np.ndarray) -> tuple[float, np.ndarray]:
        weights, u = split(unknowns)
        scores = offset.copy()
        scores[1:] += np.einsum("j,jki->ki", weights, leads) + (basis @ (prior @ u @ to_leads.T)).T
        loss, by_score = log_loss(scores, rows)
        pull = penalty * (weights - weights.sum() / max(n_weights, 1)) + RIDGE * weights
        cost, by_cost = student_penalty(u)
        by_weight = np.einsum("jki,ki->j", leads, by_score[1:]) + pull
        by_u = prior_t @ (basis_t @ by_score[1:].T) @ to_leads + by_cost
        return loss + pull @ weights / 2 + cost, np.append(by_weight, by_u) * units

    start = np.zeros(len(units))
    best = minimise(objective, start, n_positive=n_weights)
    # The trace of the hat matrix, were the coefficients independent.
    n_coefficients = (information / (1 + information)).sum() * (1 - 1 / rows.n_classes)
    freedom = (
        BASE_FREEDOM
        + WEIGHT_FREEDOM * np.count_nonzero(best[:n_weights])
        + COEFFICIENT_FREEDOM * n_coefficients
    )
    weights, u = split(best * shrinkage(objective(start)[0] - objective(best)[0], freedom))
    return weights, prior @ u


def log_loss(scores: np.ndarray, rows: Rows) -> tuple[float, np.ndarray]:
    """Give the summed log loss of scores for each class (row) and case, and its gradient."""
    own = rows.in_class() * rows.weights
    scores = scores - scores.max(axis=0)
    gradient = np.exp(scores)
    totals = gradient.sum(axis=0)
    loss = np.einsum("ki,ki", own, np.log(totals) - scores)
    return float(loss), gradient * (rows.weights / totals) - own


def student_penalty(u: np.ndarray) -> tuple[float, np.ndarray]:
    """Give minus the log of a multivariate Student's t prior, and its gradient.

    It is about ½ Σ u² while u is small. It gives way where the rows call for large values, as when
    only the difference between two close measurements tells the classes apart.
    """
    power = TAILS + u.size - len(u)  # One class is the reference.
    size = (u**2).sum() / power
    return power / 2 * np.log1p(size), u / (1 + size)


def minimise(
    objective: Callable[[np.ndarray], tuple[float, np.ndarray]],
    start: np.ndarray,
    n_positive: int = 0,
    tolerance: float = 1e-5,
) -> np.ndarray:
    """Minimise a function that gives its value and gradient. The first unknowns stay 0 or more."""
    lower = np.where(np.arange(len(start)) < n_positive, 0, -np.inf)
    return optimize.minimize(
        objective,
        start,
        jac=True,
        method="L-BFGS-B",
        bounds=optimize.Bounds(lower) if n_positive else None,
        options={"ftol": tolerance, "gtol": 1e-6, "maxiter": 500},
    ).x


def shrinkage(gain: float, freedom: float) -> float:
    """Give the share of a fit that is not chance: (χ² - df) / χ², or 0.

    χ² is twice the `gain` in log likelihood, and df the degrees of `freedom`. This is the
    heuristic shrinkage factor of van Houwelingen and le Cessie (1990).
    """
    chi_square = 2 * gain
    return 1 - freedom / chi_square if chi_square > freedom else 0.0
